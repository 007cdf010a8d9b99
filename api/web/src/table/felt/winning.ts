import { cardStrength, suitOf, type Trump } from '../../cards';
import type { Trick } from '../model/types';

/** The seat whose card takes the trick as it stands. */
export function winningSeat(trick: Trick, trump: Trump | null): number | undefined {
  const [lead, ...others] = trick;
  if (!lead) return undefined;
  const beats = (card: string, best: string): boolean =>
    suitOf(card) === suitOf(best)
      ? cardStrength(card) > cardStrength(best)
      : suitOf(card) === trump;
  return others.reduce((best, play) => (beats(play.card, best.card) ? play : best), lead).seat;
}
