import { defineWords } from '..';

export const words = defineWords({
  en: {
    title: 'Your recovery code',
    text: 'Keep it somewhere safe. It gets you back in if you forget your password, and is not shown again.',
    copy: 'Copy',
    saved: 'I have saved it',
    goOn: 'Continue',
    missingTitle: 'A recovery code did not arrive',
    missingText:
      'This browser asked for one and had no answer, so any code that you hold may no longer work. Get a new one, to get back in if you forget your password.',
    password: 'Your password',
    make: 'Get a new code',
    decline: 'No, thanks',
  },
  ca: {
    title: 'El teu codi de recuperació',
    text: 'Desa’l en un lloc segur. Et deixarà entrar si oblides la contrasenya, i no es tornarà a mostrar.',
    copy: 'Copia',
    saved: 'Ja l’he desat',
    goOn: 'Continua',
    missingTitle: 'No ha arribat un codi de recuperació',
    missingText:
      'Aquest navegador n’ha demanat un i no ha tingut resposta: si en tens cap, potser ja no val. Fes-ne un de nou per poder entrar si oblides la contrasenya.',
    password: 'La teva contrasenya',
    make: 'Fes un codi nou',
    decline: 'No, gràcies',
  },
  es: {
    title: 'Tu código de recuperación',
    text: 'Guárdalo en un lugar seguro. Te dejará entrar si olvidas la contraseña, y no se volverá a mostrar.',
    copy: 'Copiar',
    saved: 'Ya lo he guardado',
    goOn: 'Continuar',
    missingTitle: 'No ha llegado un código de recuperación',
    missingText:
      'Este navegador pidió uno y no tuvo respuesta: si tienes alguno, quizá ya no valga. Crea uno nuevo para poder entrar si olvidas la contraseña.',
    password: 'Tu contraseña',
    make: 'Crear un código nuevo',
    decline: 'No, gracias',
  },
});
