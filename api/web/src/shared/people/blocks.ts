import { api, type Schema } from '..';
import { catchUpEverywhere } from '../catch-up';

export async function setBlocked({ id }: Schema<'User'>, isBlocked: boolean): Promise<void> {
  const input = { path: { user_id: id } };
  if (isBlocked) await api.put('/v1/blocks/{user_id}', input);
  else await api.delete('/v1/blocks/{user_id}', input);
  catchUpEverywhere();
}
