import { words as callWords } from '#words/championships.call';
import { words } from '#words/table.common';
import { api, confirmFirst, navigate, type Schema } from '../shared';
import { findTable } from './addresses';
import { championshipAt } from './championship';

type Table = Pick<Schema<'View'>, 'id' | 'code' | 'phase'>;

const toLobby = (): void => navigate('/', { replace: true });

/** What is on show may be from before the start, so the server is asked. */
const isWaiting = async ({ code, phase }: Table): Promise<boolean> =>
  phase === 'waiting' && (await findTable(code)).phase === 'waiting';

/** Gives up a seat. If the game has begun, or is a championship's, it asks first. */
export async function leave(table: Table, onLeft = toLobby): Promise<void> {
  const { leave: title, leaveWarning } = words.value;
  const forfeits = Boolean(await championshipAt(table));
  const text = forfeits ? callWords.value.leaveWarning : leaveWarning;
  const question = { title, text, action: title, danger: true };
  const asks = forfeits || !(await isWaiting(table));
  if (asks && !(await confirmFirst(question))) return;
  await api.post('/v1/tables/{id}/leave', { path: { id: table.id } });
  onLeft();
}
