import { account, api, serverNow, type Schema } from '../shared';
import { progress } from './progress';

const DAY_MS = 86_400_000;

/** Today's, unless yesterday's was begun and can still be finished on time. */
export async function loadChallenge(): Promise<Schema<'DailyChallenge'>> {
  const today = await api.get('/v1/daily');
  const date = progress.value?.date;
  if (!date || Date.parse(today.date) - Date.parse(date) !== DAY_MS) return today;
  const begun = await api.get('/v1/daily/{date}', { path: { date } });
  return serverNow() < Date.parse(begun.counts_until) ? begun : today;
}

/** Null if the day has not been played. Somebody who only looks is given no account. */
export async function loadResult(date: string): Promise<Schema<'DailyResult'> | null> {
  if (!account.value) return null;
  // The page shows today or yesterday, so the last two days played are enough.
  const { items } = await api.get('/v1/me/daily', { query: { limit: 2 } });
  if (!items.some((attempt) => attempt.date === date)) return null;
  const result = await api.get('/v1/me/daily/{date}', { path: { date } });
  if (progress.value?.date === date) progress.value = null;
  return result;
}
