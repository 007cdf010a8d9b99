import { defineWords } from '..';

export const words = defineWords({
  en: {
    age: 'Age',
    ageHint: (minimum: number) => `You must be ${minimum} or over. Your age is not stored.`,
    accept: 'I accept the',
    terms: 'terms of use',
    privacy: 'How your data is used',
    title: 'This server’s terms',
    goOn: 'Continue',
  },
  ca: {
    age: 'Edat',
    ageHint: (minimum) => `Has de tenir almenys ${minimum} anys. L’edat no es desa.`,
    accept: 'Accepto les',
    terms: 'condicions d’ús',
    privacy: 'Com es fan servir les teves dades',
    title: 'Les condicions d’aquest servidor',
    goOn: 'Continua',
  },
  es: {
    age: 'Edad',
    ageHint: (minimum) => `Debes tener al menos ${minimum} años. La edad no se guarda.`,
    accept: 'Acepto las',
    terms: 'condiciones de uso',
    privacy: 'Cómo se usan tus datos',
    title: 'Las condiciones de este servidor',
    goOn: 'Continuar',
  },
});
