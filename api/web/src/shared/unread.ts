// What is waiting for the player, for the badges.
import { computed } from '@preact/signals';
import { api } from './api';
import type { Schema } from './contract';
import { accountId } from './login';
import { personal } from './personal';

const NOTHING = { messages: 0, friend_requests: 0, invitations: 0, clubs: 0 };
let lastAsked = 0;

export const unread = personal<Schema<'Unread'>>(NOTHING);

export const unreadTotal = computed(() => {
  const { messages, friend_requests, invitations } = unread.value;
  return messages + friend_requests + invitations;
});

export function recountUnread(): void {
  if (!accountId.peek()) return;
  const asked = ++lastAsked;
  // After a failure the badges wait for the next news.
  api
    .get('/v1/me/unread')
    .then((counts) => asked === lastAsked && (unread.value = counts))
    .catch(() => {});
}
