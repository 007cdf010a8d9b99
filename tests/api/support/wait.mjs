// The one way to wait: for a condition, never for a time.

/** Only there so that a test that would hang fails instead. */
export const PATIENCE_MS = 120_000;
const POLL_MS = 25;

const sleepers = new Set();

/** Has every waiter look again now, rather than at its next poll. */
export function wakeWaiters() {
  for (const wake of sleepers) wake();
}

function nap() {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, POLL_MS);
    function wake() {
      clearTimeout(timer);
      sleepers.delete(wake);
      resolve();
    }
    sleepers.add(wake);
  });
}

/** Resolves to the first truthy value of `condition`, which may be async. */
export async function until(condition, patience = PATIENCE_MS) {
  const giveUpAt = Date.now() + patience;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > giveUpAt) throw new Error(`gave up waiting for ${condition}`);
    await nap();
  }
}

/** Runs `make(0)` to `make(count - 1)` all at once. */
export function times(count, make) {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}
