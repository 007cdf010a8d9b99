import { defineWords } from '../shared';

export const words = defineWords({
  en: {
    choice: 'Choice',
    expectedPoints: 'Points',
    expectedScore: 'Score',
    expectedExplained:
      'Averages over many deals of the cards that you cannot see: your team’s points of the 72, and what it scores less what its opponents do.',
    inFavour: 'For:',
    against: 'Against:',
    holders: 'Who probably has the manillas and aces',
    card: 'Card',
    seats: { left: 'Left', partner: 'Partner', right: 'Right' },
    yes: 'Yes',
    no: 'No',
  },
  ca: {
    choice: 'Opció',
    expectedPoints: 'Punts',
    expectedScore: 'Marcador',
    expectedExplained:
      'Mitjanes de molts repartiments de les cartes que no veus: els punts de la teva parella, de 72, i el que s’apunta menys el que s’apunten els contraris.',
    inFavour: 'A favor:',
    against: 'En contra:',
    holders: 'Qui deu tenir les manilles i els asos',
    card: 'Carta',
    seats: { left: 'Esquerra', partner: 'Company', right: 'Dreta' },
    yes: 'Sí',
    no: 'No',
  },
  es: {
    choice: 'Opción',
    expectedPoints: 'Puntos',
    expectedScore: 'Marcador',
    expectedExplained:
      'Medias de muchos repartos de las cartas que no ves: los puntos de tu pareja, de 72, y lo que se apunta menos lo que se apuntan los contrarios.',
    inFavour: 'A favor:',
    against: 'En contra:',
    holders: 'Quién debe de tener las manillas y los ases',
    card: 'Carta',
    seats: { left: 'Izquierda', partner: 'Compañero', right: 'Derecha' },
    yes: 'Sí',
    no: 'No',
  },
});
