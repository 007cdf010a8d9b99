// Two players either side of an upgrade. They use only what the first release has, over REST.
//
//   players.mjs before|after URL FILE    FILE is what they remember in between
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { exchange } from '../api/support/client.mjs';
import { anyAction, isFinished, isMidTrick } from '../api/support/play.mjs';
import { until } from '../api/support/wait.mjs';
import { assertHolds } from '../compatibility/answers.mjs';

const [moment, url, file] = process.argv.slice(2);
const NAMES = ['Núria', 'Pau'];

async function call(login, method, path, body) {
  const headers = login ? { authorization: `Bearer ${login.access_token}` } : {};
  const reply = await exchange(url, method, path, { headers, payload: JSON.stringify(body) });
  assert.ok(reply.status < 300, `${method} ${path}: ${JSON.stringify(reply.body)}`);
  return reply.body;
}

const get = (login, path) => call(login, 'GET', path);
const post = (login, path, body = {}) => call(login, 'POST', path, body);
const enter = (route, username) => post(null, route, { username, password: 'manilla de copes' });

async function startGame([host, guest]) {
  const rules = { max_hands: 2, target: 301, turn_seconds: 3600 };
  const { id, code } = await post(host, '/v1/tables', { rules });
  await post(guest, '/v1/tables/join', { code });
  await post(host, `/v1/tables/${id}/start`);
  return id;
}

const playUntil = (logins, id, isDone) =>
  until(async () => {
    for (const login of logins) {
      const view = await get(login, `/v1/tables/${id}`);
      if (isDone(view)) return true;
      if (!view.turn?.legal) continue;
      const action = { turn: view.turn.number, action: anyAction(view) };
      await post(login, `/v1/tables/${id}/actions`, action);
    }
  });

const untilListed = (login, count) =>
  until(async () => (await get(login, '/v1/me/games')).items.length === count);

async function look(login, { finished, inProgress }) {
  const { hand, score, turn } = await get(login, `/v1/tables/${inProgress}`);
  return {
    user: (await get(login, '/v1/me')).id,
    history: await get(login, '/v1/me/games'),
    record: await get(login, `/v1/games/${finished}`),
    table: { hand, score, turn: turn.number },
  };
}

async function before() {
  const logins = await Promise.all(NAMES.map((name) => enter('/v1/auth/register', name)));
  const games = { finished: await startGame(logins) };
  await playUntil(logins, games.finished, isFinished);
  games.inProgress = await startGame(logins);
  await playUntil(logins, games.inProgress, (view) => view.hand.number === 2 && isMidTrick(view));
  for (const login of logins) await untilListed(login, 1);
  const seen = await Promise.all(logins.map((login) => look(login, games)));
  writeFileSync(file, JSON.stringify({ logins, games, seen }));
}

/** One is still logged in, and the other types a password. */
async function after() {
  const { logins: earlier, games, seen } = JSON.parse(readFileSync(file, 'utf8'));
  const logins = [
    await post(null, '/v1/auth/refresh', { refresh_token: earlier[0].refresh_token }),
    await enter('/v1/auth/login', NAMES[1]),
  ];
  for (const [i, login] of logins.entries())
    assertHolds(await look(login, games), seen[i], NAMES[i]);
  await playUntil(logins, games.inProgress, isFinished);
  for (const login of logins) await untilListed(login, 2);
  process.stdout.write(JSON.stringify(await get(logins[0], `/v1/games/${games.inProgress}`)));
}

await { before, after }[moment]();
