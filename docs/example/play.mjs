// Plays a game of Botifarra against three bots:  node play.mjs [http://127.0.0.1:8080]
import { createInterface } from 'node:readline';
import WebSocket from 'ws';

const server = process.argv[2] ?? 'http://127.0.0.1:8080';
const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const quit = (message = '', status = 1) => (console.log(message), process.exit(status));
let /** @type {any} */ login, /** @type {any} */ turn, /** @type {WebSocket} */ socket;
let /** @type {string[]} */ cards = [];
let asking = false;

async function post(/** @type {string} */ path, body = {}) {
  const request = { method: 'POST', headers: bearer(), body: JSON.stringify(body) };
  const reply = await fetch(new URL(path, server), request);
  return reply.ok ? /** @type {any} */ (reply.json()) : Promise.reject(await reply.text());
}
const bearer = () => ({ authorization: `Bearer ${login?.access_token}` });
const send = (/** @type {object} */ frame) => socket.send(JSON.stringify({ table, ...frame }));

// A restart, a lost connection and an expired token all have one cure: refresh, and watch again.
async function connect() {
  login = await post('/v1/auth/refresh', { refresh_token: login.refresh_token }).catch(() => login);
  socket = new WebSocket(new URL('/v1/ws', server), { headers: bearer() });
  socket.on('open', () => send({ type: 'watch' })).on('message', (it) => hear(JSON.parse(`${it}`)));
  socket.on('error', () => {}).on('close', () => setTimeout(connect, 1000));
}

async function hear(/** @type {any} */ { type, view, events = [], detail, ...update }) {
  const isNews = view || (type === 'update' && update.turn?.number !== turn?.number);
  if (isNews) turn = (view ?? update).turn;
  if (type === 'error') console.log(`Refused: ${detail}`);
  cards = view?.hand.cards ?? cards;
  events.forEach(show);
  if ((view ?? update).phase === 'finished') quit('Game over.', 0);
  if (!turn?.legal || asking || !(isNews || type === 'error')) return;
  asking = true;
  process.stdout.write(`You hold ${cards.join(' ')}\nChoose from ${turn.legal.join(' ')}: `);
  const action = (await input.next()).value?.trim() || turn.legal[0];
  asking = false;
  if (socket.readyState === WebSocket.OPEN) send({ type: 'act', turn: turn.number, action });
}

function show(/** @type {Record<string, any>} */ { event, seat, action, score, ...rest }) {
  cards = rest.cards ?? cards.filter((card) => card !== action);
  if (event === 'acted') console.log(`  seat ${seat}: ${action}`);
  if (event === 'trick_won') console.log(`Seat ${seat} takes the trick, worth ${rest.points}.`);
  if (event === 'hand_scored') console.log(`Score: us ${score[0]}, them ${score[1]}.\n`);
}

login = await post('/v1/auth/guest').catch(() => quit(`No server at ${server}: try "make run".`));
const { id: table } = await post('/v1/tables');
await post(`/v1/tables/${table}/start`);
console.log('You are seat 0, with seat 2. Enter alone takes the first choice.');
await connect();
