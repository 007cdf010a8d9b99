import { defineWords } from '..';

export const words = defineWords({
  en: {
    messages: 'Messages',
    message: 'Message',
    placeholder: 'Write a message',
    send: 'Send',
    earlier: 'Earlier messages',
    none: 'Nobody has said anything yet.',
    you: 'You',
    report: (name: string) => `Report this message from ${name}`,
  },
  ca: {
    messages: 'Missatges',
    message: 'Missatge',
    placeholder: 'Escriu un missatge',
    send: 'Envia',
    earlier: 'Missatges anteriors',
    none: 'Encara ningú no ha dit res.',
    you: 'Tu',
    report: (name) => `Denuncia aquest missatge (${name})`,
  },
  es: {
    messages: 'Mensajes',
    message: 'Mensaje',
    placeholder: 'Escribe un mensaje',
    send: 'Enviar',
    earlier: 'Mensajes anteriores',
    none: 'Aún nadie ha dicho nada.',
    you: 'Tú',
    report: (name) => `Denunciar este mensaje de ${name}`,
  },
});
