// What general chat to thousands of sockets costs a move, beside the same sockets with no chat.
// Usage: node tests/bench/chat.mjs [LISTENERS [MOVES]]
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import WebSocket from 'ws';
import { anyAction, playUntil, startGame } from '../api/support/play.mjs';
import { Server } from '../api/support/server.mjs';
import { GENERAL, say } from '../api/support/social.mjs';
import { times, until } from '../api/support/wait.mjs';

const LISTENERS = Number(process.argv[2] ?? 3000);
const MOVES = Number(process.argv[3] ?? 400);
const ROUNDS = 3;
const MESSAGES_A_SECOND = 10;
const SOCKETS_A_USER = 10;

/** On a thread of its own, so that reading chat does not delay the players' clock. */
async function listen({ url, tokens, delivered }) {
  const openSocket = async (token) => {
    const socket = new WebSocket(url, { headers: { authorization: `Bearer ${token}` } });
    await once(socket, 'message');
    socket.send(JSON.stringify({ type: 'watch_chat', id: 1 }));
    await once(socket, 'message');
    socket.on('message', (data) => data.includes('"seq"') && Atomics.add(delivered, 0, 1));
  };
  for (const token of tokens) await times(SOCKETS_A_USER, () => openSocket(token));
  parentPort.postMessage('listening');
}

async function startListeners(server) {
  const users = await server.guests(Math.ceil(LISTENERS / SOCKETS_A_USER));
  const delivered = new Int32Array(new SharedArrayBuffer(4));
  const url = `${server.url.replace('http', 'ws')}/v1/ws`;
  const worker = new Worker(new URL(import.meta.url), {
    workerData: { url, tokens: users.map(({ token }) => token), delivered },
  });
  await once(worker, 'message');
  return { worker, delivered, count: users.length * SOCKETS_A_USER };
}

/** The milliseconds from sending each move to its `ok`, over as many games as it takes. */
async function timeMoves(server) {
  const samples = [];
  const move = async (player) => {
    const start = performance.now();
    await player.act(anyAction(player.view));
    samples.push(performance.now() - start);
  };
  while (samples.length < MOVES) {
    const { players } = await startGame(server);
    await playUntil(players, ({ phase }) => phase === 'finished' || samples.length >= MOVES, move);
    for (const { socket } of players) socket.drop();
  }
  return samples;
}

async function timeMovesDuringChat(server, writer, listeners) {
  let isDone = false;
  let sent = 0;
  Atomics.store(listeners.delivered, 0, 0);
  const moves = timeMoves(server).finally(() => (isDone = true));
  for (; !isDone; sent++)
    await Promise.all([
      say(writer, GENERAL, 'Algú per fer una partida?'),
      sleep(1000 / MESSAGES_A_SECOND),
    ]);
  await until(() => Atomics.load(listeners.delivered, 0) >= sent * listeners.count);
  assert.equal(Atomics.load(listeners.delivered, 0), sent * listeners.count);
  return moves;
}

function report(title, share, quiet, busy) {
  const at = (samples) => [...samples].sort((a, b) => a - b)[Math.floor(samples.length * share)];
  console.log(
    `${title}: ${at(busy).toFixed(2)} ms, ${(at(busy) / at(quiet)).toFixed(2)} times ` +
      `that with no chat (${at(quiet).toFixed(2)} ms)`,
  );
}

async function measure() {
  const server = new Server();
  let listeners;
  try {
    await server.start();
    listeners = await startListeners(server);
    const writer = await server.guest();
    const [quiet, busy] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      quiet.push(...(await timeMoves(server)));
      busy.push(...(await timeMovesDuringChat(server, writer, listeners)));
    }
    console.log(
      `A move while ${MESSAGES_A_SECOND} messages a second reach each of ${listeners.count} sockets`,
    );
    report('median', 0.5, quiet, busy);
    report('99th percentile', 0.99, quiet, busy);
  } finally {
    await listeners?.worker.terminate();
    await server.remove();
  }
}

await (isMainThread ? measure() : listen(workerData));
