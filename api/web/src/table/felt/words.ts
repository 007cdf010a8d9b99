import { defineWords } from '../../shared';

const sameEverywhere = {
  botifarra: 'Botifarra',
  contro: 'Contro',
  recontro: 'Recontro',
  sant_vicenc: 'Sant Vicenç',
};

export const words = defineWords({
  en: {
    trick: 'The trick',
    winning: 'Winning',
    trump: 'Trumps',
    dealer: 'Dealer',
    toAct: 'It is their turn',
    places: { bottom: 'Near seat', right: 'On the right', top: 'Opposite', left: 'On the left' },
    calls: { ...sameEverywhere, delegate: 'Delegate', pass: 'Pass' },
  },
  ca: {
    trick: 'La basa',
    winning: 'Guanya',
    trump: 'Trumfo',
    dealer: 'Reparteix',
    toAct: 'Té el torn',
    places: {
      bottom: 'En aquest costat',
      right: 'A la dreta',
      top: 'Al davant',
      left: 'A l’esquerra',
    },
    calls: { ...sameEverywhere, delegate: 'Delego', pass: 'Passo' },
  },
  es: {
    trick: 'La baza',
    winning: 'Gana',
    trump: 'Triunfo',
    dealer: 'Reparte',
    toAct: 'Tiene el turno',
    places: {
      bottom: 'En este lado',
      right: 'A la derecha',
      top: 'Enfrente',
      left: 'A la izquierda',
    },
    calls: { ...sameEverywhere, delegate: 'Delego', pass: 'Paso' },
  },
});
