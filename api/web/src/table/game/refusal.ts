// Why the server refused a call or a card, in the player's language.
import { words as commonWords } from '#words/refusals';
import { words } from '#words/table.refusals';
import { ApiError, errorWords } from '../../shared';
import { winningSeat } from '../felt/winning';
import type { View } from '../model/types';

function isPartnerWinning({ hand, you }: View): boolean {
  return hand !== null && you !== null && winningSeat(hand.trick, hand.trump) === (you + 2) % 4;
}

/** The server's `must_play_lowest` stands for two rules, which the trick tells apart. */
export function refusalWords(error: unknown, view: View): string {
  const reason = error instanceof ApiError ? error.reason : undefined;
  if (reason === 'must_play_lowest' && isPartnerWinning(view))
    return words.value.lowest_or_counting;
  if (reason === 'not_in_hand') return commonWords.value.not_in_hand;
  return (reason && words.value[reason]) ?? errorWords(error);
}
