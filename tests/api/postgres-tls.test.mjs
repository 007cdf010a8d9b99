import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import net from 'node:net';
import { describe, it } from 'node:test';
import tls from 'node:tls';
import { makeCertificate } from './support/certificates.mjs';
import { newServer, useCluster } from './support/server.mjs';
import { chatWith, befriend, say, texts } from './support/social.mjs';

const RECORD_BYTES = 16384;
const READY_FOR_QUERY = Buffer.from('Z\0\0\0\x05');

/** Holds a long reply until it is whole, and sends it so that its last record is a full one. */
function inFullRecords(client) {
  let held = Buffer.alloc(0);
  return (bytes) => {
    held = Buffer.concat([held, bytes]);
    if (held.length > 4096 && !held.subarray(-6, -1).equals(READY_FOR_QUERY)) return;
    const first = held.length % RECORD_BYTES;
    const rest = held.subarray(first);
    client.write(held.subarray(0, first), () => client.write(rest));
    held = Buffer.alloc(0);
  };
}

/** Ends TLS in front of PostgreSQL, as a pooler or a cloud's proxy does. Resolves to its URL. */
async function startProxy(t, postgres, database) {
  const { cert, key } = await makeCertificate(postgres.folder, 'proxy');
  const identity = { isServer: true, cert: readFileSync(cert), key: readFileSync(key) };
  const listener = net.createServer({ noDelay: true }, (socket) => {
    socket.on('error', () => {});
    socket.once('data', () => {
      socket.write('S'); // the answer to an SSLRequest
      const client = new tls.TLSSocket(socket, identity);
      const upstream = net.connect(`${postgres.folder}/.s.PGSQL.5432`);
      client.on('error', () => upstream.destroy()).pipe(upstream);
      upstream.on('error', () => {}).on('close', () => client.destroy());
      upstream.on('data', inFullRecords(client));
    });
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  t.after(() => listener.close());
  const options = new URLSearchParams({ sslmode: 'verify-full', sslrootcert: cert });
  const { port } = listener.address();
  return `postgresql://botifarra@localhost:${port}${new URL(database.url).pathname}?${options}`;
}

describe('PostgreSQL behind a TLS proxy', () => {
  const postgres = useCluster();

  it('gives replies of every size, though the end of one waits inside OpenSSL', async (t) => {
    const DATABASE_URL = await startProxy(t, postgres, await postgres.newDatabase());
    const server = await newServer(t, { DATABASE_URL }).start();
    const [me, other] = [await server.member(), await server.member()];
    await befriend(me, other);
    const said = Array.from({ length: 100 }, (_, at) => `${at}`.padEnd(400, 'x'));
    for (const text of said) await say(me, chatWith(other), text);
    for (let limit = 1; limit <= said.length; limit++) {
      const { items } = await other.get(`${chatWith(me)}/messages?limit=${limit}`);
      assert.deepEqual(texts(items), said.slice(-limit).reverse());
    }
  });
});
