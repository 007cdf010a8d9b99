import { cardName, suitName, SUITS } from '../../cards';
import { language, type Schema } from '../../shared';
import type { Action } from '../model/types';
import { isCard } from '../model/view';
import { words } from './words';

/** Bots are named after Catalan mountains, so that each can be told apart in any language. */
const BOT_NAMES = ['Montsec', 'Canigó', 'Montseny', 'Puigmal'];

export const playerName = (user: Schema<'User'> | null, seat: number): string =>
  user?.username ?? BOT_NAMES[seat] ?? '';

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A call as a player says it. */
export function callName(call: Action): string {
  const suit = SUITS.find((it) => it === call);
  const calls: Partial<Record<Action, string>> = words.value.calls;
  return suit ? capitalised(suitName(suit, language.value)) : (calls[call] ?? call);
}

export const actionName = (action: Action): string =>
  isCard(action) ? cardName(action, language.value) : callName(action);
