// The memory that the largest replies take when many ask for them at once, with the limits on.
import { once } from 'node:events';
import http from 'node:http';
import {
  peakBackendMegabytesOf,
  peakMegabytesOf,
  residentMegabytes,
} from '../api/support/memory.mjs';
import { longGame } from '../api/support/offline.mjs';
import { Server } from '../api/support/server.mjs';
import { askWithoutReading } from '../api/support/slow-reader.mjs';
import { chatterbox } from '../api/support/social.mjs';
import { times } from '../api/support/wait.mjs';

const TARGET_MEGABYTES = 150;

/** Reads a reply and keeps none of it. */
async function download(client, path) {
  const headers = { authorization: `Bearer ${client.token}` };
  const [reply] = await once(http.get(client.server.url + path, { headers }), 'response');
  await once(reply.resume(), 'end');
  return { status: reply.statusCode };
}

/** Asks from ten addresses, so that only the whole server's limit holds it back. */
const hoard = (client, path) =>
  times(200, (n) => askWithoutReading(client, path, `127.0.0.${2 + (n % 10)}`));

/** Each prepares a server, and gives a client, a path, and how to ask for it. */
const CASES = {
  async '200 connections leave a record of 500 hands unread'(server) {
    const guest = await server.guest();
    const { id } = await guest.post('/v1/me/offline-games', { data: longGame(500) });
    return [guest, `/v1/games/${id}`, hoard];
  },
  async '200 connections leave the largest page of messages unread'(server) {
    const guest = await chatterbox(server, 100);
    const [{ user }] = (await guest.get('/v1/conversations')).items;
    return [guest, `/v1/conversations/${user.id}/messages?limit=100`, hoard];
  },
  async 'nine exports of 7,200 messages of 1,000 emoji are read at once'(server) {
    const guest = await chatterbox(server, 7200);
    // An account may export five times, so this one's partner asks too.
    const both = [guest, guest.partner];
    return [
      guest,
      '/v1/me/export',
      (_, path) => times(9, (n) => download(both[1 - (n % 2)], path)),
    ];
  },
};

async function measure(prepare) {
  const server = new Server({ RATE_LIMITS: 'on' });
  try {
    const [client, path, ask] = await prepare(await server.start());
    const size = (await client.request('GET', path)).bytes.length / 1e6;
    await times(16, () => client.get('/v1/me/saves')); // so that the lanes have their connections
    let peak = residentMegabytes(server);
    let served;
    const backend = await peakBackendMegabytesOf(server, async () => {
      const growth = await peakMegabytesOf(server, async () => {
        served = (await ask(client, path)).filter(({ status }) => status === 200).length;
      });
      peak += growth;
    });
    return { size, served, peak, backend };
  } finally {
    await server.remove();
  }
}

console.log(`Large replies; the target is a server of under ${TARGET_MEGABYTES} MB`);
for (const [name, prepare] of Object.entries(CASES)) {
  const { size, served, peak, backend } = await measure(prepare);
  console.log(
    `${name}: ${served} served, of ${size.toFixed(1)} MB each; the server reaches ` +
      `${peak.toFixed(0)} MB (${peak < TARGET_MEGABYTES ? 'met' : 'MISSED'}), ` +
      `and a backend of PostgreSQL ${backend.toFixed(0)} MB`,
  );
}
