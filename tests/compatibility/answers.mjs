// What the API shows of a release's database: read when it is frozen, and again by the test.
import assert from 'node:assert/strict';
import { Client } from '../api/support/client.mjs';
import { untilFolded } from '../api/support/history.mjs';

/** Waits for the work that the database was left with, and gives a client for each name. */
export async function resume(server, database, refreshTokens) {
  await untilFolded(database);
  const clients = {};
  for (const [name, token] of Object.entries(refreshTokens)) {
    clients[name] = new Client(server, { refresh_token: token });
    await clients[name].refresh();
  }
  return clients;
}

/** A later version may add fields, but not items. */
export function assertHolds(actual, recorded, where) {
  if (recorded === null || typeof recorded !== 'object') {
    assert.equal(actual, recorded, `${where} is ${JSON.stringify(actual)}, and was ${recorded}`);
    return;
  }
  assert.ok(actual && typeof actual === 'object', `${where} is missing`);
  if (Array.isArray(recorded)) assert.equal(actual.length, recorded.length, `length of ${where}`);
  for (const [key, value] of Object.entries(recorded)) {
    assertHolds(actual[key], value, `${where}.${key}`);
  }
}
