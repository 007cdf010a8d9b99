// What is waiting for the player, for the badges.
import { computed, signal } from '@preact/signals';
import { api } from './api';
import type { Schema } from './contract';
import { accountId } from './login';

const NOTHING = { messages: 0, friend_requests: 0, invitations: 0 };
let lastAsked = 0;

export const unread = signal<Schema<'Unread'>>(NOTHING);

export const unreadTotal = computed(() => {
  const { messages, friend_requests, invitations } = unread.value;
  return messages + friend_requests + invitations;
});

export function recountUnread(): void {
  const asked = ++lastAsked;
  const counting = accountId.peek() ? api.get('/v1/me/unread') : Promise.resolve(NOTHING);
  // After a failure the badges wait for the next news.
  counting.then((counts) => asked === lastAsked && (unread.value = counts)).catch(() => {});
}
