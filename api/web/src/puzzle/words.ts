import { defineWords } from '../shared';

export const words = defineWords({
  en: {
    trumps: (suit: string) => `Trumps: ${suit}`,
    noTrumps: 'Botifarra: no trumps',
    places: ['Led', '2nd', '3rd', '4th'],
    wins: 'Wins',
    yours: 'Your pick',
    strongestFirst: 'The cards of a suit, the strongest first',
    points: (points: number) => (points === 1 ? '1 point' : `${points} points`),
  },
  ca: {
    trumps: (suit: string) => `Trumfo: ${suit}`,
    noTrumps: 'Botifarra: sense trumfo',
    places: ['Surt', '2a', '3a', '4a'],
    wins: 'Guanya',
    yours: 'La teva',
    strongestFirst: 'Les cartes d’un pal, de la més forta a la més fluixa',
    points: (points: number) => (points === 1 ? '1 punt' : `${points} punts`),
  },
  es: {
    trumps: (suit: string) => `Triunfo: ${suit}`,
    noTrumps: 'Botifarra: sin triunfo',
    places: ['Sale', '2.ª', '3.ª', '4.ª'],
    wins: 'Gana',
    yours: 'La tuya',
    strongestFirst: 'Las cartas de un palo, de la más fuerte a la más floja',
    points: (points: number) => (points === 1 ? '1 punto' : `${points} puntos`),
  },
});
