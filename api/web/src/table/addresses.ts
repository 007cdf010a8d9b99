// The ways to a table.
import { api, ensureLogin, hasCode, navigate, type Schema } from '../shared';

type Table = Pick<Schema<'TableSummary'>, 'id' | 'code' | 'visibility'>;

/**
 * A shared link has only the code, which lapses with the game. This address has the id, which does
 * not, and a private table's code too, so that a spectator can reload it.
 */
export const tableAddress = ({ id, code, visibility }: Table): string =>
  visibility === 'private' ? `/t/${id}?code=${code}` : `/t/${id}`;

export const openTable = (table: Table): void => navigate(tableAddress(table));

/** A link seats its guest at a table that waits. One that is full or has started is watched. */
export async function followLink(code: string): Promise<string> {
  await ensureLogin();
  const table = await api.get('/v1/table-codes/{code}', { path: { code } });
  if (table.phase === 'waiting' && (table.you !== null || table.players.includes(null))) {
    await api.post('/v1/tables/join', { body: { code } }).catch((error: unknown) => {
      if (!hasCode(error, 'table_full')) throw error;
    });
  }
  return tableAddress(table);
}
