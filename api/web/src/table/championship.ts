import { api } from '../shared';

/** The id of the championship that made a table, or null. Only an arranged table can have one. */
export async function championshipAt(table: {
  id: string;
  arranged?: boolean;
}): Promise<string | null> {
  if (table.arranged === false) return null;
  const { items } = await api.get('/v1/tournaments', { query: { table: table.id } });
  return items[0]?.id ?? null;
}
