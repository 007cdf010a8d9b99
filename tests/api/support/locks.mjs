// Putting a change in the middle of a request.
import { until } from './wait.mjs';

const AWAIT_WAITER = `DO $$ BEGIN FOR i IN 1..3000 LOOP
  EXIT WHEN EXISTS (SELECT FROM pg_locks WHERE NOT granted); PERFORM pg_sleep(0.01);
  END LOOP; END $$`;

/** Makes the change, and commits it once `action` is waiting for a row that it has locked. */
export const commitWhenAwaited = ({ database }, change, action) =>
  database.whileLocked(`${change};\n\\echo locked\n${AWAIT_WAITER}; COMMIT`, action);

/**
 * Starts the actions while nothing can be written to `table`, and lets go once each is waiting: so
 * any that checks a limit without a lock has done so before another writes. The mode
 * EXCLUSIVE also holds back those that lock its rows.
 */
export async function raceToWrite({ database }, table, actions, mode = 'SHARE') {
  const waiting = `SELECT count(DISTINCT pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE NOT granted AND xact_start < query_start`;
  let results;
  await database.whileLocked(`LOCK ${table} IN ${mode} MODE`, async () => {
    results = Promise.allSettled(actions.map((action) => action()));
    await until(async () => Number(await database.query(waiting)) >= actions.length);
  });
  return (await results).map(({ reason }) => (reason ? (reason.problem?.code ?? reason) : 'ok'));
}
