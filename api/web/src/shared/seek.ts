// The queue for rated games, and the player's place in it, on any page.
import { computed } from '@preact/signals';
import { api } from './api';
import type { Schema } from './contract';
import { personal } from './personal';

let lastAsked = 0;

export const queue = personal<Schema<'SeekQueue'> | null>(null);

export const ownSeek = computed(() => queue.value?.you ?? null);

/** The player's seek, while it has no table. */
export const waitingSeek = computed(() => (ownSeek.value?.table ? null : ownSeek.value));

async function fetchQueue(): Promise<void> {
  const asked = ++lastAsked;
  const fetched = await api.get('/v1/seeks');
  if (asked === lastAsked) queue.value = fetched;
}

/** After a failure it waits for the next news. */
export const refetchQueue = (): void => void fetchQueue().catch(() => {});

export async function beginSeek(
  variant: Schema<'VariantOrEither'>,
  partner?: string,
): Promise<void> {
  await api.put('/v1/me/seek', { body: { variant: variant ?? undefined, partner } });
  await fetchQueue();
}

export async function endSeek(): Promise<void> {
  await api.delete('/v1/me/seek');
  await fetchQueue();
}
