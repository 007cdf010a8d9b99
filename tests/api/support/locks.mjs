// Putting a change in the middle of a request.

const AWAIT_WAITER = `DO $$ BEGIN FOR i IN 1..3000 LOOP
  EXIT WHEN EXISTS (SELECT FROM pg_locks WHERE NOT granted); PERFORM pg_sleep(0.01);
  END LOOP; END $$`;

/** Makes the change, and commits it once `action` is waiting for a row that it has locked. */
export const commitWhenAwaited = ({ database }, change, action) =>
  database.whileLocked(`${change};\n\\echo locked\n${AWAIT_WAITER}; COMMIT`, action);
