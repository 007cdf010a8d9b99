import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { describe, it } from 'node:test';
import { fails, succeeds } from './support/backups.mjs';
import { Client, refused } from './support/client.mjs';
import { startNodes } from './support/nodes.mjs';
import { botifarra } from './support/program.mjs';
import { useCluster } from './support/server.mjs';
import { until } from './support/wait.mjs';

const kidOf = ({ token }) => JSON.parse(Buffer.from(token.split('.')[0], 'base64url')).kid;
const rotate = ({ database }, flags = [], settings = {}) =>
  botifarra(['admin', 'rotate-key', ...flags], { DATABASE_URL: database.url, ...settings });

const assertAccepted = (nodes, client) =>
  Promise.all(nodes.all.map((node) => node.as(client).get('/v1/me')));

async function untilRefused(nodes, client) {
  for (const node of nodes.all) {
    await until(async () => (await node.as(client).request('GET', '/v1/me')).status !== 200);
    await refused(node.as(client).get('/v1/me'), 'invalid_token');
  }
}

/** The same login with a new token, which `client` does not get. */
async function renewed(client) {
  const copy = new Client(client.server, client.login);
  await copy.refresh();
  return copy;
}

describe('signing keys', () => {
  const postgres = useCluster();

  it('are rotated under running nodes, and revoked when they have leaked', async (t) => {
    const nodes = await startNodes(t, postgres, 2);
    const first = await nodes.guest();
    const socket = await first.connect();
    await succeeds(rotate(nodes));

    // The first token of the new key is already good everywhere.
    await Promise.race(nodes.all.map((node) => node.untilLogged('signing_key_changed')));
    const early = nodes.all.find(({ log }) =>
      log.some(({ event }) => event === 'signing_key_changed'),
    );
    const second = await renewed(early.as(first));
    assert.notEqual(kidOf(second), kidOf(first));
    await assertAccepted(nodes, second);
    await assertAccepted(nodes, first);
    await socket.ping();

    const backdate = (seconds) =>
      nodes.database.query(`UPDATE signing_keys SET signs_from = now() - interval '${seconds} s'`);
    await backdate(906);
    await untilRefused(nodes, first);
    await assertAccepted(nodes, second);

    const sockets = await Promise.all(nodes.all.map((node) => node.as(second).connect()));
    await succeeds(rotate(nodes, ['--revoke']));
    await untilRefused(nodes, second);
    for (const closing of sockets) {
      assert.equal((await closing.next('error')).code, 'invalid_token');
      assert.equal(await closing.closed(), 4401);
    }
    await assertAccepted(nodes, await renewed(second));
    assert.equal(await nodes.database.query('SELECT generation FROM signing_keys'), '3');
    assert.equal(
      await nodes.database.query("SELECT count(*) FROM audit_log WHERE action LIKE '%rotate-key'"),
      '2',
    );
  });

  it('that are configured are changed one node at a time, with no token refused', async (t) => {
    const [old, fresh] = [0, 1].map(() => randomBytes(32).toString('hex'));
    const nodes = await startNodes(t, postgres, 2, { JWT_SECRET: old, JWT_EXTRA_SECRET: fresh });
    const [a, b] = nodes.all;
    const restart = async (node, settings) => {
      await node.stop();
      Object.assign(node.settings, settings);
      await node.start();
    };
    await restart(a, { JWT_SECRET: fresh, JWT_EXTRA_SECRET: old });
    const [ofFresh, ofOld] = [await a.guest(), await b.guest()];
    assert.notEqual(kidOf(ofFresh), kidOf(ofOld));
    await assertAccepted(nodes, ofFresh);
    await assertAccepted(nodes, ofOld);

    await restart(b, { JWT_SECRET: fresh, JWT_EXTRA_SECRET: '' });
    await refused(ofOld.get('/v1/me'), 'invalid_token');
    await assertAccepted(nodes, await renewed(ofOld));

    await fails(rotate(nodes, [], { JWT_SECRET: fresh }), /BOTIFARRA_JWT_EXTRA_SECRET/);
    await fails(rotate(nodes), /no generated key/);
  });
});
