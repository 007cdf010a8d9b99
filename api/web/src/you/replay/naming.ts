import { cardName, suitName } from '../../cards';
import { language, type Schema } from '../../shared';
import { isTrump } from './moments';
import { words } from './words';

export function seatNames({ players }: Schema<'GameRecord'>): string[] {
  return players.map((user, seat) => user?.username ?? words.value.bot(seat + 1));
}

export function actionName(action: string): string {
  const calls: Partial<Record<string, string>> = words.value.calls;
  if (isTrump(action)) return suitName(action, language.value);
  return calls[action] ?? cardName(action, language.value);
}
