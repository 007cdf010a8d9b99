// What the sentences about a trick claim, in each language, and whether a position bears it out.
// Every word of a sentence must belong to a claim, so new wording fails until it is checked here.
import assert from 'node:assert/strict';
import { winnerOf } from './daily.mjs';
import { POINTS } from './exercises.mjs';
import { objectionAt } from './positions.mjs';
import { DECK } from './rules.mjs';

const SUITS = {
  o: 'oros|coins',
  c: 'copes|copas|cups',
  e: 'espases|espadas|swords',
  b: 'bastos|clubs',
};
const RANKS = {
  9: 'manilla',
  1: 'as|ace',
  12: 'rei|rey|king',
  11: 'cavall|caballo|knight',
  10: 'sota|jack',
};
const JOINING_WORDS = /\b(and|but|so|i|y|ni|però|pero)(?=[ ,])|[\s.,:]/g;

const suitOf = (card) => card.at(-1);
const counts = (card) => parseInt(card) in POINTS;
const isBelow = (card, other) =>
  suitOf(card) === suitOf(other) && DECK.indexOf(card) < DECK.indexOf(other);
const areSame = (some, others) => `${some}` === `${others}`;
const anyOf = (names) => Object.values(names).join('|');
const keyOf = (names, name) => Object.keys(names).find((it) => names[it].split('|').includes(name));

/** With each card as `[12c]` and each suit as `<c>`, however the language names them. */
function plain(text) {
  const card = `(?:\\b(?:el |la |l'|the ))?\\b(${anyOf(RANKS)}|\\d) (?:d'|de |of )(${anyOf(SUITS)})(?: \\(\\d+\\w\\))?`;
  return text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(
      RegExp(card, 'g'),
      (_, rank, suit) => `[${keyOf(RANKS, rank) ?? rank}${keyOf(SUITS, suit)}]`,
    )
    .replace(RegExp(`\\b(${anyOf(SUITS)})\\b`, 'g'), (suit) => `<${keyOf(SUITS, suit)}>`);
}

function factsOf(position, card) {
  const { trump, trick, hand = [] } = position;
  const [led, winner] = [trick[0]?.at(-1), winnerOf(trump, trick)];
  const legal = hand.filter((it) => !objectionAt(position, it));
  const ofSuit = (suit) => hand.filter((it) => suitOf(it) === suit);
  const isLowest = (it) => !hand.some((other) => isBelow(other, it));
  const isTrump = (it) => trump !== 'botifarra' && suitOf(it) === trump[0];
  const following = ofSuit(led).length > 0 ? ofSuit(led) : hand;
  const beats = (it) => winnerOf(trump, [...trick, it]) === trick.length;
  return {
    ...position,
    ...{ card, led, legal, ofSuit, isLowest, isTrump, following, beats },
    best: trick[winner],
    isPartners: trick.length >= 2 && winner === trick.length - 2,
    trumps: trick.filter(isTrump),
    /** Whether, of `cards`, exactly those that pass `test` may be played. */
    allows: (cards, test) => cards.every((it) => legal.includes(it) === test(it)),
  };
}

const always = () => true;
const mustFollow = (at, suit = at.led) =>
  suit === at.led && at.legal.every((it) => suitOf(it) === suit);
const mustBeat = (at) => at.allows(at.following, at.beats);
const cannotWin = (at) => !at.following.some(at.beats);
const onlyLowest = (at) => at.allows(at.ofSuit(suitOf(at.card)), at.isLowest);
const lowestOrCounting = (at) =>
  at.allows(at.ofSuit(suitOf(at.card)), (it) => at.isLowest(it) || counts(it));

/** Each is its wordings, with CARD and SUIT for what they name, and its test. Longer ones go first. */
export const ABOUT_PLAYING = [
  ['you lead|surts tu|sales tú', (at) => at.trick.length === 0],
  [
    'an opponent is winning with CARD|guanya un contrari amb CARD|gana un contrario con CARD',
    (at, card) => !at.isPartners && card === at.best,
  ],
  [
    '(?:your partner is winning|guanya el teu company|gana tu compañero)(?: (?:with|amb|con) CARD)?',
    (at, card = at.best) => at.isPartners && card === at.best,
  ],
  [
    'you may not play CARD|no pots jugar CARD|no puedes jugar CARD',
    (at, card) => card === at.card && !at.legal.includes(card),
  ],
  [
    "of that suit you may play only your lowest or a card with points|d'aquest pal només pots tirar la més baixa o una amb punts|de ese palo solo puedes jugar la más baja o una con puntos|(?:you|the seat) must play the lowest card of its suit, or a counting card",
    (at) => at.isPartners && lowestOrCounting(at),
  ],
  [
    "it is worth no points, and you have a lower card of that suit|no val punts i tens una carta més baixa d'aquest pal|no vale puntos y tienes una carta más baja de ese palo",
    (at) => !counts(at.card) && !at.isLowest(at.card) && lowestOrCounting(at),
  ],
  [
    "of that suit you may play only your lowest|d'aquest pal només pots tirar la més baixa|de ese palo solo puedes jugar la más baja|(?:you|the seat) must play the lowest card of its suit|you have a lower card of that suit|tens una carta més baixa d'aquest pal|tienes una carta más baja de ese palo",
    (at) => !at.isLowest(at.card) && onlyLowest(at),
  ],
  [
    'you must play a counting card or the lowest of the suit: SUIT if you have any, or else the suit you like|has de jugar una carta que valgui punts o la més baixa del pal: SUIT si en tens i, si no, el que vulguis|debes jugar una carta que valga puntos o la más baja del palo: SUIT si tienes y, si no, el que quieras',
    (at, suit) => suit === at.led && at.allows(at.following, (it) => at.isLowest(it) || counts(it)),
  ],
  [
    'you must play the lowest card of the suit: SUIT if you have any, or else the suit you like|has de jugar la carta més baixa del pal: SUIT si en tens i, si no, el que vulguis|debes jugar la carta más baja del palo: SUIT si tienes y, si no, el que quieras',
    (at, suit) => suit === at.led && at.allows(at.following, at.isLowest),
  ],
  [
    "(?:this is|in) obligada|(?:jugueu )?a l'obligada|(?:jugáis a|en) la obligada",
    (at) => at.variant === 'obligada',
  ],
  [
    'SUIT were led, and you hold some|han sortit amb SUIT i en tens|han salido con SUIT y tienes|you have SUIT|(?<!no )tens SUIT|(?<!no )tienes SUIT',
    (at, suit) => suit === at.led && at.ofSuit(suit).length > 0,
  ],
  [
    'you have no SUIT|no tens SUIT|no tienes SUIT',
    (at, suit) => suit === at.led && at.ofSuit(suit).length === 0,
  ],
  [
    '(?:you |the seat )?must follow (?:suit|with SUIT)|has de servir(?: el pal de sortida| SUIT)?|debes asistir(?: a SUIT)?|tienes que (?:asistir|servir al palo de salida)',
    mustFollow,
  ],
  [
    'you must beat it with a trump|has de matar amb un trumfo|debes matar con un triunfo',
    (at) => mustBeat(at) && at.legal.every(at.isTrump),
  ],
  [
    '(?:you|the seat) must beat (?:it|the card that is winning|the winning card, since you can)|as you can, beat it|(?:com que pots, )?has de matar(?: la carta que guanya, ja que pots)?|como puedes, debes matar|tienes que matar(?: la carta que gana, ya que puedes)?',
    mustBeat,
  ],
  [
    'you can beat it|you hold a better card|tens una carta que mata|tienes una carta que mata|el pots superar|puedes superarlo',
    (at) => at.legal.some(at.beats),
  ],
  [
    'none of yours can win|(?:you )?cannot win(?: the trick)?|(?:com que així no|no|ni) pots matar|(?:como así no|no|ni) puedes matar',
    cannotWin,
  ],
  [
    'need not beat it|no cal que matis|no hace falta que mates|any of them will do|tria la carta que vulguis|elige la carta que quieras',
    (at) => areSame(at.legal, at.following),
  ],
  [
    'play any card|pots jugar qualsevol carta|puedes jugar cualquier carta|you need not trump|no cal fallar|sin tener que fallar',
    (at) => at.allows(at.hand, always),
  ],
];

const isHighestOf = (cards, card) => cards.includes(card) && !cards.some((it) => isBelow(card, it));
const loses = (at, card) => at.trick.includes(card) && card !== at.best;

export const ABOUT_WINNING = [
  [
    'CARD cannot win: it is neither of the suit led \\(SUIT\\) nor a trump|CARD no pot guanyar: no és del pal de sortida \\(SUIT\\) ni és trumfo|CARD no puede ganar: no es del palo de salida \\(SUIT\\) ni es triunfo',
    (at, card, suit) =>
      loses(at, card) && suit === at.led && suitOf(card) !== suit && !at.isTrump(card),
  ],
  ['CARD wins|guanya CARD|gana CARD', (at, card) => card === at.best],
  [
    'there is no trump, and it is the highest card of the suit led \\(SUIT\\)|no hi ha cap trumfo, i és la carta més alta del pal de sortida \\(SUIT\\)|no hay ningún triunfo, y es la carta más alta del palo de salida \\(SUIT\\)',
    (at, suit) =>
      at.trumps.length === 0 &&
      suit === at.led &&
      suitOf(at.best) === suit &&
      isHighestOf(at.trick, at.best),
  ],
  [
    "it is the only trump in the trick|és l'únic trumfo de la basa|es el único triunfo de la baza",
    (at) => areSame(at.trumps, [at.best]),
  ],
  [
    'it is the highest trump in the trick|és el trumfo més alt de la basa|es el triunfo más alto de la baza',
    (at) => isHighestOf(at.trumps, at.best),
  ],
  [
    'CARD is not the top card: the 9, the manilla, is the highest of each suit|CARD no mana: el 9, la manilla, és la carta més alta de cada pal|CARD no manda: el 9, la manilla, es la carta más alta de cada palo',
    (at, card) => loses(at, card) && at.best === `9${suitOf(card)}`,
  ],
  [
    'CARD loses: any trump, however low, beats every card of the other suits|CARD perd: qualsevol trumfo, per petit que sigui, mata les cartes dels altres pals|CARD pierde: cualquier triunfo, por bajo que sea, mata las cartas de los otros palos',
    (at, card) => loses(at, card) && !at.isTrump(card) && at.isTrump(at.best),
  ],
  [
    'CARD trumped the trick, but CARD is a higher trump|CARD ha fallat la basa, però CARD és un trumfo més alt|CARD ha fallado la baza, pero CARD es un triunfo más alto',
    (at, card, higher) =>
      at.trumps.includes(card) &&
      suitOf(card) !== at.led &&
      higher === at.best &&
      isBelow(card, higher),
  ],
  [
    'botifarra has no trumps: only the suit led \\(SUIT\\) can win|a botifarra no hi ha trumfo: només pot guanyar el pal de sortida \\(SUIT\\)|en botifarra no hay triunfo: solo puede ganar el palo de salida \\(SUIT\\)',
    (at, suit) => at.trump === 'botifarra' && suit === at.led,
  ],
];

/**
 * Fails unless all that `text` says holds at `position`. `card` is the one that was refused, if any.
 * Returns the claims that it made.
 */
export function assertTrueAt(claims, text, position, card) {
  const facts = factsOf(position, card);
  const where = `"${text}", of ${card ?? 'the trick'} at ${JSON.stringify(position)}`;
  let rest = plain(text);
  const made = claims.filter(([wordings, isTrue]) => {
    const pattern = wordings.replaceAll('CARD', '\\[(\\w+)\\]').replaceAll('SUIT', '<(\\w)>');
    const before = rest;
    rest = rest.replace(RegExp(pattern, 'g'), (words, ...found) => {
      const named = found.slice(0, -2).filter(Boolean);
      assert.ok(isTrue(facts, ...named), `"${words}" is false in ${where}`);
      return ' ';
    });
    return rest !== before;
  });
  assert.equal(rest.replace(JOINING_WORDS, ''), '', `unchecked words in ${where}`);
  assert.ok(made.length > 0, `nothing is said in ${where}`);
  return made;
}
