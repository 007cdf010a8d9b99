// The rulebook's sentences on which cards may be played, as claims for claims.mjs. Each is a rule,
// so it must hold wherever its condition does.
import { POINTS } from './exercises.mjs';

const canFollow = (at) => at.ofSuit(at.led).length > 0;
const couldBeat = (at) => !at.isPartners && at.following.some(at.beats);
const isUnbound = (at, variant) => at.variant === variant && !couldBeat(at);

export const RULES_OF_PLAY = [
  [
    "if you have cards of the suit led, you must play one|si tens cartes del pal de sortida, n'has de jugar una|si tienes cartas del palo de salida, debes jugar una",
    (at) => !canFollow(at) || at.legal.every((card) => card.endsWith(at.led)),
  ],
  [
    'if an opponent is winning and you can beat them while following suit, you must|si guanya un contrari i el pots matar sense deixar de servir, ho has de fer|si gana un contrario y puedes matar sin dejar de asistir, debes hacerlo',
    (at) => !couldBeat(at) || at.allows(at.following, at.beats),
  ],
  [
    '; (?:with none of the suit, you must do so with a trump if you can|si no tens el pal, amb un trumfo|si no tienes el palo, con un triunfo)',
    (at) => canFollow(at) || !couldBeat(at) || at.legal.every(at.isTrump),
  ],
  [
    'you never have to beat your partner|mai no cal matar el company|nunca hace falta matar al compañero',
    (at) => !at.isPartners || at.following.every(at.beats) || !at.legal.every(at.beats),
  ],
  [
    'or to trump a trick that you cannot win|fallar amb un trumfo que no guanya|fallar con un triunfo que no gana',
    (at) =>
      canFollow(at) || couldBeat(at) || at.hand.every(at.isTrump) || !at.legal.every(at.isTrump),
  ],
  [
    'when you do not have to beat anyone, lliure lets you play any card, so long as you follow suit|quan no has de matar, a la lliure jugues la carta que vols, sempre que serveixis|cuando no tienes que matar, en la libre juegas la carta que quieres, siempre que asistas|the western variant: a player who need not win chooses their card, so long as it follows suit|la variant occidental: qui no ha de matar tria la carta, sempre que serveixi|la variante occidental: quien no tiene que matar elige la carta, siempre que asista',
    (at) => !isUnbound(at, 'lliure') || at.allows(at.hand, (card) => at.following.includes(card)),
  ],
  [
    "in obligada it must be your lowest of its suit; if your partner is winning, it may also be a counting card|a l'obligada ha de ser la més baixa del seu pal; si guanya el company, també pot ser una que valgui punts|en la obligada debe ser la más baja de su palo; si gana el compañero, también puede ser una que valga puntos|the eastern variant: a player who need not win plays their lowest of the suit, or may give points to a partner who is winning|la variant oriental: qui no ha de matar juga la carta més baixa del pal o, si guanya el company, pot donar-li punts|la variante oriental: quien no tiene que matar juega la carta más baja del palo o, si gana su compañero, puede darle puntos",
    (at) =>
      !isUnbound(at, 'obligada') ||
      at.allows(
        at.following,
        (card) => at.isLowest(card) || (at.isPartners && parseInt(card) in POINTS),
      ),
  ],
];
