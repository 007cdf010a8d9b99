import assert from 'node:assert/strict';
import { copyFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { finishGame } from './support/play.mjs';
import { inProject, makeFolder, Program, removeFolder } from './support/program.mjs';
import { useServer } from './support/server.mjs';

const MODULES = inProject('tests/node_modules');

async function run(folder, command) {
  const [tool, ...args] = command.split(' ');
  const program = new Program(join(MODULES, '.bin', tool), args, { cwd: folder });
  const { status, stdout, stderr } = await program.finish();
  assert.equal(status, 0, stdout + stderr);
}

async function buildClient(folder, url) {
  symlinkSync(MODULES, join(folder, 'node_modules'));
  copyFileSync(inProject('tests/api/generated-client/admin.mts'), join(folder, 'admin.mts'));
  await run(
    folder,
    `openapi-typescript ${url}/openapi.json --default-non-nullable=false -o api.ts`,
  );
  await run(
    folder,
    'tsc --strict --skipLibCheck --types node --target es2022 --module nodenext admin.mts',
  );
  return import(pathToFileURL(join(folder, 'admin.mjs')));
}

describe('a TypeScript client generated from /openapi.json', () => {
  const server = useServer();

  it("compiles, and runs an admin's queries", async (t) => {
    const folder = makeFolder();
    t.after(() => removeFolder(folder));
    const client = await buildClient(folder, server.url);

    const { username, password } = (await server.staff('admin')).credentials;
    const { table: game, clients, spectator } = await finishGame(server, { people: 2 });
    const [reporter, rude] = clients;
    const table = await reporter.post('/v1/tables');
    await reporter.post('/v1/reports', { kind: 'avatar', user: rude.id, reason: 'inappropriate' });

    await assert.rejects(client.logIn(server.url, username, 'wrong'), /invalid_credentials/);
    const api = await client.logIn(server.url, username, password);
    const guests = [...clients, spectator.socket.client].map(({ id }) => id);
    assert.deepEqual((await client.guestIds(api)).sort(), guests.sort());
    assert.equal(await client.upholdOldestReport(api), 'upheld');
    assert.equal((await rude.get('/v1/me/sanctions')).items[0].reason, 'Insults');
    assert.deepEqual(await client.overview(api), {
      tables: [table.id],
      games: [game.id],
      hasActivity: true,
      audit: ['adminCloseReport', 'adminAddSanction'],
    });
  });
});
