import { api } from './api';
import type { Schema } from './contract';

const MOST_OPEN_TABLES = 50;

/** Every unfinished table at which the player has a seat. Asking counts as sitting down at none. */
export const ownTables = async (): Promise<Schema<'TableSummary'>[]> =>
  (await api.get('/v1/me/tables', { query: { limit: MOST_OPEN_TABLES } })).items;
