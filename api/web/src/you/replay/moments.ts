// A hand's record as a row of moments: the deal, and then one after each call and each card.
import { type CardCode, cardPoints, TRUMPS } from '../../cards';
import type { Schema } from '../../shared';
import { winningSeat } from '../../table/felt';

type Hand = Schema<'HandRecord'>;
type Action = Schema<'Action'>;
type Trick = Schema<'Trick'>;

export interface Moment {
  /** What has just been done. */
  move?: { seat: number; action: Action; byBot: boolean; asClub: boolean };
  /** What each seat still holds. */
  cards: CardCode[][];
  trump: Schema<'Trump'> | null;
  /** From 1; 0 before the first card. */
  trickNumber: number;
  trick: Trick;
  /** Set once the trick is whole. */
  winner?: number;
  points: number[];
}

const POINTS_FOR_A_TRICK = 1;

const isTrump = (action: string): action is Schema<'Trump'> => TRUMPS.some((it) => it === action);

function afterCard(before: Moment, hand: Hand, { seat, card }: Trick[number]): Moment {
  const isLead = before.trick.length % 4 === 0;
  const trick = [...(isLead ? [] : before.trick), { seat, card }];
  const winner = trick.length === 4 ? winningSeat(trick, hand.trump) : undefined;
  const points = [...before.points];
  if (winner !== undefined)
    points[winner % 2] += trick.reduce((sum, it) => sum + cardPoints(it.card), POINTS_FOR_A_TRICK);
  const cards = before.cards.map((held) => held.filter((it) => it !== card));
  return {
    ...before,
    cards,
    trick,
    trickNumber: before.trickNumber + Number(isLead),
    winner,
    points,
  };
}

export function momentsOf(hand: Hand): Moment[] {
  let now: Moment = { cards: hand.deal, trump: null, trickNumber: 0, trick: [], points: [0, 0] };
  const moments = [now];
  function add(moment: Moment, seat: number, action: Action): void {
    const byBot = hand.by_bot?.includes(moments.length - 1) ?? false;
    const asClub = hand.as_club?.includes(moments.length - 1) ?? false;
    moments.push((now = { ...moment, move: { seat, action, byBot, asClub } }));
  }
  for (const { seat, action } of hand.calls)
    add({ ...now, trump: isTrump(action) ? action : now.trump }, seat, action);
  for (const play of hand.tricks.flat())
    add(afterCard(now, hand, play), play.seat, play.card as Action);
  return moments;
}
