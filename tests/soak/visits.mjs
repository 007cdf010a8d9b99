// What the soak's people do. Each visit makes its own guests, and leaves no seat taken.
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { refused } from '../api/support/client.mjs';
import { fetchAvatar, quadrants, upload } from '../api/support/images.mjs';
import { anyAction, isFinished, isMidTrick, playUntil, startGame } from '../api/support/play.mjs';
import { befriend, chatAt, chatWith, GENERAL, listen, say } from '../api/support/social.mjs';
import { until } from '../api/support/wait.mjs';
import { head, Wire } from '../api/support/wire.mjs';

const THINKING_MS = 100;
const ONE_HAND = { max_hands: 1 };
const FILES = await Promise.all(['jpeg', 'png', 'webp'].map((it) => quadrants()[it]().toBuffer()));

async function move(player) {
  await sleep(THINKING_MS);
  await player.act(anyAction(player.view));
}

async function finishedGame(server) {
  const { table, host, players } = await startGame(server, { rules: ONE_HAND });
  await say(host, chatAt(table), 'Sort!');
  await playUntil(players, isFinished, move);
  await host.get(`/v1/games/${table.id}`);
  await host.get('/v1/me/games');
  await host.at(await host.at(table, 'rematch'), 'leave');
}

async function cutSockets(server) {
  const { players, spectator } = await startGame(server, { people: 2, rules: ONE_HAND });
  await playUntil(players, isMidTrick, move);
  spectator.socket.drop();
  await playUntil(players, isFinished, async (player) => {
    if (randomInt(6) === 0) {
      player.socket.drop();
      await player.socket.closed();
      await player.reconnect();
    }
    await move(player);
  });
}

async function walkedOut(server) {
  const { table, clients, players } = await startGame(server, { people: 3 });
  await playUntil(players, isMidTrick, move);
  for (const client of clients) await client.at(table, 'leave');
}

/** Against experts, with hints, and then a review of the hand. */
async function lesson(server) {
  const settings = { people: 1, hints: true, bot_level: 'expert', rules: ONE_HAND };
  const { table, host, players } = await startGame(server, settings);
  await playUntil(players, isFinished, async (player) => {
    if (randomInt(4) === 0) await host.get(`/v1/tables/${table.id}/hint`);
    await move(player);
  });
  await host.post(`/v1/games/${table.id}/hands/1/review`);
}

async function chat(server) {
  const [one, other] = await server.guests(2);
  await Promise.all([one, other].map(listen));
  await befriend(one, other);
  for (let said = 0; said < 5; said++) {
    await say(one, GENERAL, `Qui juga? ${randomUUID()}`);
    await say(other, chatWith(one), 'Jo!');
    await sleep(5 * THINKING_MS);
  }
}

async function account(server) {
  const guest = await server.guest();
  await guest.connect();
  await guest.post('/v1/auth/register', {
    username: guest.id.slice(0, 20),
    password: randomUUID(),
  });
  await upload(guest, FILES[randomInt(FILES.length)]);
  await fetchAvatar(guest, '?format=png');
  await guest.get('/v1/daily');
  await guest.get('/v1/me/export');
  await guest.post('/v1/auth/logout');
}

async function mistakes(server) {
  const guest = await server.guest();
  const socket = await guest.connect();
  await refused(socket.ask({ type: 'watch', table: randomUUID() }), 'table_not_found');
  await refused(guest.post('/v1/tables', '{'), 'invalid_json');
  await refused(upload(guest, FILES[0].subarray(0, 900)), 'damaged_image');
  const wire = await Wire.open(server);
  const headers = { ...guest.headers, Authorization: `Bearer ${guest.token}` };
  wire.write(head('PUT', '/v1/me/avatar', { ...headers, 'Content-Length': 1e6 }) + 'abandoned');
  await sleep(THINKING_MS);
  wire.drop();
  await until(() => wire.isClosed);
}

export const VISITS = { finishedGame, cutSockets, walkedOut, lesson, chat, account, mistakes };
