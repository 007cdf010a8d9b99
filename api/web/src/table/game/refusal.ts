// Why the server refused a call or a card, in the player's language.
import { ApiError, defineWords, errorWords, type Schema } from '../../shared';
import { winningSeat } from '../felt/winning';
import type { View } from '../model/types';

const words = defineWords<Record<Schema<'IllegalReason'> | 'lowest_or_counting', string>>({
  en: {
    not_offered: 'You cannot do that now.',
    not_in_hand: 'You do not hold that card.',
    must_follow_suit: 'You must follow suit.',
    must_beat: 'You must beat the winning card, since you can.',
    must_play_lowest: 'You cannot win the trick: of that suit you may play only your lowest.',
    lowest_or_counting:
      'Your partner is winning: of that suit you may play only your lowest or a card with points.',
  },
  ca: {
    not_offered: 'Ara no ho pots fer.',
    not_in_hand: 'No tens aquesta carta.',
    must_follow_suit: 'Has de servir el pal de sortida.',
    must_beat: 'Has de matar la carta que guanya, ja que pots.',
    must_play_lowest: 'No pots matar: d’aquest pal només pots tirar la més baixa.',
    lowest_or_counting:
      'Guanya el teu company: d’aquest pal només pots tirar la més baixa o una amb punts.',
  },
  es: {
    not_offered: 'Ahora no puedes hacerlo.',
    not_in_hand: 'No tienes esa carta.',
    must_follow_suit: 'Tienes que servir al palo de salida.',
    must_beat: 'Tienes que matar la carta que gana, ya que puedes.',
    must_play_lowest: 'No puedes matar: de ese palo solo puedes jugar la más baja.',
    lowest_or_counting:
      'Gana tu compañero: de ese palo solo puedes jugar la más baja o una con puntos.',
  },
});

function isPartnerWinning({ hand, you }: View): boolean {
  return hand !== null && you !== null && winningSeat(hand.trick, hand.trump) === (you + 2) % 4;
}

/** The server's `must_play_lowest` stands for two rules, which the trick tells apart. */
export function refusalWords(error: unknown, view: View): string {
  const reason = error instanceof ApiError ? error.reason : undefined;
  if (reason === 'must_play_lowest' && isPartnerWinning(view))
    return words.value.lowest_or_counting;
  return (reason && words.value[reason]) ?? errorWords(error);
}
