import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { backUp, placeOf, restore } from './support/backups.mjs';
import { Client, refused } from './support/client.mjs';
import { inProject } from './support/program.mjs';
import { newServer, useCluster } from './support/server.mjs';

const frozen = (name) =>
  readFileSync(inProject(`tests/compatibility/releases/1.0.0/${name}`), 'utf8');

async function refreshTimes(count, client) {
  for (let done = 0; done < count; done++) await client.refresh();
}

async function goBackTo(server, backup) {
  await server.stop();
  await restore(placeOf(server), backup, '--replace');
  await server.start();
}

describe('after a restore', () => {
  const postgres = useCluster();
  const serverFor = async (t) => newServer(t, { DATABASE_URL: (await postgres.newDatabase()).url });

  it('a device gets back in with the token that it holds, whatever it has done since', async (t) => {
    const server = await (await serverFor(t)).start();
    const [idle, busy, registered, merged, forked] = await server.guests(5);
    const [member, changed, elsewhere] = [
      await server.member(),
      await server.member(),
      await server.member(),
    ];
    const devices = [idle, busy, registered, merged, member, changed];
    const ids = devices.map(({ id }) => id);
    await refreshTimes(2, busy);
    const stale = new Client(server, forked.login);
    await refreshTimes(2, forked);
    const backup = await backUp(placeOf(server));

    for (const device of [busy, registered, member, forked]) await refreshTimes(3, device);
    const password = 'vuit lletres';
    registered.login = await registered.post('/v1/auth/register', { username: 'Nova', password });
    merged.login = await merged.post('/v1/auth/login', elsewhere.credentials);
    const change = { password: changed.credentials.password, new_password: password };
    changed.login = await changed.put('/v1/me/password', change);
    const copy = new Client(server, forked.login);
    await refreshTimes(2, forked);
    const newcomers = [await server.guest(), await server.logIn(member.credentials)];
    await goBackTo(server, backup);

    for (const [place, device] of devices.entries()) {
      // The reply to the first try is lost.
      await new Client(server, device.login).refresh();
      await refreshTimes(3, device);
      assert.equal((await device.get('/v1/me')).id, ids[place]);
    }
    for (const newcomer of newcomers) await refused(newcomer.refresh(), 'invalid_refresh_token');

    await refused(stale.refresh(), 'refresh_token_reused');
    await forked.refresh();
    await refused(copy.refresh(), 'refresh_token_reused');
    await refreshTimes(2, forked);
  });

  it('a token that was copied before a change of password does not open the new login', async (t) => {
    const server = await (await serverFor(t)).start();
    const member = await server.member();
    const backup = await backUp(placeOf(server));
    const thief = new Client(server, member.login);
    await refreshTimes(3, thief);
    await goBackTo(server, backup);

    await member.refresh();
    const change = { password: member.credentials.password, new_password: 'vuit lletres' };
    member.login = await member.put('/v1/me/password', change);
    await refused(thief.refresh(), 'invalid_refresh_token');
    await refreshTimes(2, member);
  });

  it("of a backup of 1.0.0, the tokens that followed that version's still work", async (t) => {
    const server = await serverFor(t);
    const backup = frozen('database.backup');
    await restore(placeOf(server), backup);
    await server.start();
    const tokens = Object.values(JSON.parse(frozen('club.json')).refreshTokens);
    const devices = tokens.map((refresh_token) => new Client(server, { refresh_token }));
    for (const device of devices) await refreshTimes(3, device);
    const ids = devices.map(({ id }) => id);
    await goBackTo(server, backup);

    for (const device of devices) await refreshTimes(2, device);
    assert.ok(ids.length > 1);
    assert.deepEqual(
      devices.map(({ id }) => id),
      ids,
    );
    const replay = new Client(server, { refresh_token: tokens[0] });
    await refused(replay.refresh(), 'refresh_token_reused');
  });
});
