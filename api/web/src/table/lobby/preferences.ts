// The variant and the bots' level that this browser chose last.
import { type Schema, stored } from '../../shared';

export const variant = stored<Schema<'Variant'>>('variant');
export const level = stored<Schema<'BotLevel'>>('bot_level');

export const chosenVariant = (): Schema<'Variant'> => variant.value ?? 'lliure';
export const chosenLevel = (): Schema<'BotLevel'> => level.value ?? 'club';
