// "A full disk" in docs/operations.md.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import { isFinished, isMidTrick, isMyTurn, playUntil, startGame } from './support/play.mjs';
import { Cluster, DURABLE } from './support/postgres.mjs';
import { makeFolder, removeFolder } from './support/program.mjs';
import { Server } from './support/server.mjs';
import { GENERAL, say } from './support/social.mjs';
import { until } from './support/wait.mjs';

const DISK_BYTES = 160 << 20;

const mount = (folder) =>
  spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_BYTES},mode=700`, 'tmpfs', folder])
    .status === 0;
const unmount = (folder) => spawnSync('umount', ['--lazy', folder]);

function canMount() {
  const folder = makeFolder();
  const mounted = mount(folder);
  if (mounted) unmount(folder);
  removeFolder(folder);
  return mounted;
}

function fill(folder) {
  const path = join(folder, 'filler');
  assert.throws(() => fs.writeFileSync(path, Buffer.alloc(DISK_BYTES)), { code: 'ENOSPC' });
  return () => fs.truncateSync(path);
}

const readiness = (server) => server.anonymous.request('GET', '/readyz');
const diskEvents = (server) =>
  server.log.map(({ event }) => event).filter((event) => event.startsWith('disk_'));

function assertNamesDisk({ code, cause, detail }) {
  assert.deepEqual([code, cause], ['database_unavailable', 'disk_full']);
  assert.match(detail, /disk is full/);
}

async function assertFull(server) {
  await until(async () => (await readiness(server)).body.cause);
  const { status, body } = await readiness(server);
  assert.equal(status, 503);
  assertNamesDisk(body);
  const { disk_full, ready } = await scrape(server);
  assert.deepEqual([disk_full, ready], [1, 0]);
  await until(() => diskEvents(server).includes('disk_full'));
}

async function assertRecovers(server) {
  await until(async () => (await readiness(server)).status === 200);
  assert.equal((await scrape(server)).disk_full, 0);
  await until(() => diskEvents(server).at(-1) === 'disk_has_room');
}

/** `cluster` is left out for the private one. */
function newServer(t, cluster) {
  const server = new Server({ METRICS_TOKEN, DATABASE_URL: cluster?.database.url ?? '' });
  server.expectedErrors.add('disk_full');
  t.after(() => server.remove());
  return server;
}

describe('a full disk', () => {
  /** Puts an empty table on /dev/full, so that PostgreSQL itself finds no room for it. */
  async function serveWithNoRoomFor(t, table) {
    const cluster = new Cluster(DURABLE);
    const server = newServer(t, cluster);
    t.after(() => cluster.remove());
    await cluster.create();
    await (await server.start()).stop();
    const path = await cluster.database.query(`SELECT pg_relation_filepath('${table}')`);
    const file = join(cluster.folder, path);
    await cluster.whileStopped(() => {
      fs.rmSync(file);
      fs.symlinkSync('/dev/full', file);
    });
    await server.start();
    return { server, cluster };
  }

  it('is named when a request meets it, and not for a later outage', async (t) => {
    const { server, cluster } = await serveWithNoRoomFor(t, 'users');
    const { status, body, headers } = await server.anonymous.request('POST', '/v1/auth/guest');
    assert.deepEqual([status, headers['retry-after']], [503, '1']);
    assertNamesDisk(body);
    await assertRecovers(server); // since a trial write in a new file goes through
    assert.deepEqual(diskEvents(server), ['disk_full', 'disk_has_room']);

    const away = await cluster.whileStopped(() => server.anonymous.request('GET', '/v1/daily'));
    assert.deepEqual([away.status, away.body.cause], [503, undefined]);
  });

  it('is named when only the journal meets it, and the move is stored afterwards', async (t) => {
    const { server, cluster } = await serveWithNoRoomFor(t, 'avatars');
    const { host, players } = await startGame(server);
    const player = await playUntil(players, isMyTurn);
    await cluster.database.query(`
      CREATE FUNCTION spill() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN INSERT INTO avatars (user_id, webp) VALUES ('${host.id}', ''); RETURN NEW; END $$;
      CREATE TRIGGER spill BEFORE INSERT ON journal FOR EACH ROW EXECUTE FUNCTION spill()`);
    const held = player.act('oros');
    await assertFull(server);
    await cluster.whileStopped(async () => {
      const auth = (await host.open()).ask({ type: 'auth', token: host.token });
      assertNamesDisk(await refused(auth, 'database_unavailable'));
    });
    await cluster.database.query('DROP TRIGGER spill ON journal');
    await held;
    await assertRecovers(server);
  });

  const skip = !canMount() && 'needs the right to mount a small filesystem';

  it('under an external database fails readiness until there is room', { skip }, async (t) => {
    const cluster = new Cluster(DURABLE);
    const server = newServer(t, cluster);
    mount(cluster.folder);
    t.after(() => cluster.stop('SIGQUIT').then(() => unmount(cluster.folder) && cluster.remove()));
    await cluster.create();
    await server.start();
    const { host, players } = await startGame(server, { rules: { max_hands: 1 } });
    await playUntil(players, isMidTrick);

    const makeRoom = fill(cluster.folder);
    assertNamesDisk(await until(() => writeOrProblem(host)));
    await assertFull(server);
    // Here it has outlasted a trial write, with nobody else writing.
    await until(() => cluster.log.includes('botifarra_disk_trial'));
    await assertFull(server);

    makeRoom();
    await assertRecovers(server);
    await playUntil(players, isFinished);
  });

  it('under the private cluster is seen before anybody writes', { skip }, async (t) => {
    const server = new Server({ METRICS_TOKEN });
    server.expectedErrors.add('disk_full');
    mount(server.folder);
    fs.chmodSync(server.folder, 0o711);
    t.after(() => server.stop().finally(() => unmount(server.folder) && server.remove()));
    await server.start();
    const { players } = await startGame(server, { rules: { max_hands: 1 } });
    await playUntil(players, isMidTrick);
    await until(async () => (await scrape(server))['disk_free_bytes{folder="data"}'] > 32 << 20);

    const makeRoom = fill(server.folder);
    await assertFull(server);
    makeRoom();
    await assertRecovers(server);
    await playUntil(players, isFinished);
  });
});

/** The problem, if the message is refused. */
function writeOrProblem(client) {
  return say(client, GENERAL, randomBytes(200).toString('hex')).then(
    () => undefined,
    (error) => error.problem,
  );
}
