// The ids and dates of a filled database, which SQL and the benchmarks work out alike.
import { createHash } from 'node:crypto';

/** The server's default. */
export const ZONE = 'Europe/Madrid';
const DAY_MS = 86_400_000;

export function daysAgo(days) {
  const today = new Intl.DateTimeFormat('sv-SE', { timeZone: ZONE }).format();
  return new Date(Date.parse(today) - days * DAY_MS).toISOString().slice(0, 10);
}

/** The id of the `n`-th thing of a kind. */
export function idOf(kind, n) {
  const digest = createHash('md5').update(`${kind} ${n}`).digest('hex');
  return digest.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** The same in SQL, where `n` is an expression. */
export const idAt = (kind, n) => `md5('${kind} ' || (${n}))::uuid`;
export const accountAt = (n) => idAt('account', n);
export const gameAt = (n) => idAt('game', n);

/** In SQL: the numbers from 0 up to `count`, as the column `name`. */
export const upTo = (count, name = 'n') => `generate_series(0, ${Math.ceil(count) - 1}) AS ${name}`;

/**
 * The first accounts, which every size of database has. A person's circle is drawn from them, and
 * each field says where a part of it begins. Nobody knows the strangers.
 */
export const CROWD = {
  size: 10_000,
  strangers: 10,
  friends: 100,
  askers: 1100,
  asked: 2100,
  invited: 2600,
  blocked: 5000,
};
