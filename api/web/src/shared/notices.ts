// What moderators have for the player, on any page: a mute, warnings, and how their reports ended.
import { computed } from '@preact/signals';
import { api } from './api';
import type { Schema } from './contract';
import { account, accountId } from './login';
import { personal } from './personal';

const NONE = { mute: null, warnings: [], closed_reports: [], open_reports: 0 };
let lastAsked = 0;

export const notices = personal<Schema<'Notices'>>(NONE);

export const isStaff = computed(() => (account.value?.role ?? 'player') !== 'player');

export function refetchNotices(): void {
  if (!accountId.peek()) return;
  const asked = ++lastAsked;
  // After a failure they wait for the next news.
  api
    .get('/v1/me/notices')
    .then((fetched) => asked === lastAsked && (notices.value = fetched))
    .catch(() => {});
}

export async function dismissNotice(id: string): Promise<void> {
  await api.delete('/v1/me/notices/{id}', { path: { id } });
  refetchNotices();
}
