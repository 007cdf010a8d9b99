import { words } from '#words/table.common';
import { api, attempt, confirmFirst, navigate, type Schema } from '../shared';

const toLobby = (): void => navigate('/', { replace: true });

/** Gives up a seat. If the game has begun, it asks first. */
export async function leave(
  { id, phase }: Pick<Schema<'View'>, 'id' | 'phase'>,
  onLeft = toLobby,
): Promise<void> {
  const { leave: title, leaveWarning: text } = words.value;
  if (phase === 'waiting' || (await confirmFirst({ title, text, action: title, danger: true }))) {
    attempt(api.post('/v1/tables/{id}/leave', { path: { id } }).then(onLeft));
  }
}
