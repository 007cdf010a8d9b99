// Plays a game of Botifarra against three bots:  node play.mjs [http://127.0.0.1:8080]
import { createInterface } from 'node:readline';
import WebSocket from 'ws';

const server = process.argv[2] ?? 'http://127.0.0.1:8080';
const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const quit = (message = '', status = 1) => (console.log(message), process.exit(status));
let /** @type {string[]} */ cards = [];
let /** @type {{ number: number, legal?: string[] } | null} */ turn = null;

let login = await post('/v1/auth/guest');
const { id: table } = await post('/v1/tables', login.access_token);
const headers = { authorization: `Bearer ${login.access_token}` };
const socket = new WebSocket(new URL('/v1/ws', server), { headers });
const send = (/** @type {object} */ frame) => socket.send(JSON.stringify(frame));

socket.on('open', () => send({ type: 'watch', table }));
socket.on('close', (code) => quit(`The connection closed (${code}).`));
socket.on('message', async (data) => {
  const frame = JSON.parse(String(data));
  const isNewTurn = frame.type === 'update' && frame.turn?.number !== turn?.number;
  if (isNewTurn) turn = frame.turn;
  frame.events?.forEach(show);
  if (frame.type === 'snapshot') await post(`/v1/tables/${table}/start`, login.access_token);
  if (frame.type === 'token_expiring') {
    login = await post('/v1/auth/refresh', '', { refresh_token: login.refresh_token });
    send({ type: 'auth', token: login.access_token });
  }
  if (frame.type === 'error') console.log(`Refused: ${frame.detail}`);
  if (turn?.legal && (isNewTurn || frame.type === 'error')) {
    const { number, legal } = turn;
    process.stdout.write(`You hold ${cards.join(' ')}\nChoose from ${legal.join(' ')}: `);
    const action = (await input.next()).value?.trim() || legal[0];
    send({ type: 'act', table, turn: number, action });
  }
});

function show(/** @type {Record<string, any>} */ { event, seat, action, score, ...rest }) {
  cards = rest.cards ?? cards.filter((card) => card !== action);
  if (event === 'dealt') console.log(`\nHand ${rest.number}. You are seat 0, with seat 2.`);
  if (event === 'acted') console.log(`  seat ${seat}: ${action}`);
  if (event === 'trick_won') console.log(`Seat ${seat} takes the trick: ${rest.points} points.`);
  if (event === 'hand_scored') console.log(`Score: us ${score[0]}, them ${score[1]}.`);
  if (event === 'game_over') quit(`Game over: you ${rest.winner === 0 ? 'win' : 'lose'}.`, 0);
}

/** @type {(path: string, token?: string, body?: object) => Promise<any>} */
async function post(path, token = '', body = {}) {
  const authorization = `Bearer ${token}`;
  const request = { method: 'POST', headers: { authorization }, body: JSON.stringify(body) };
  const reply = await fetch(new URL(path, server), request).catch(() => null);
  if (!reply) return quit(`Nothing is listening at ${server}. Start it with "make run".`);
  return reply.ok ? reply.json() : quit(`Refused: ${await reply.text()}`);
}
