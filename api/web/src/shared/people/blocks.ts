import { api, type Schema } from '..';
import { personal } from '../personal';
import { recountUnread } from '../unread';

/** No frame tells of a block, so whatever shows what people wrote fetches again when this rises. */
export const blockChanges = personal(0);

export async function setBlocked({ id }: Schema<'User'>, isBlocked: boolean): Promise<void> {
  const input = { path: { user_id: id } };
  if (isBlocked) await api.put('/v1/blocks/{user_id}', input);
  else await api.delete('/v1/blocks/{user_id}', input);
  blockChanges.value++;
  recountUnread();
}
