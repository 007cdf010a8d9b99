import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { isFinished, isMidTrick, playUntil, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { times } from './support/wait.mjs';

const REASON = "Insults a l'altra parella\n<b>'; DROP TABLE users; --";

describe('mutes and bans', () => {
  const server = useServer();
  let moderator;
  before(async () => (moderator = await server.staff('moderator')));

  const sanction = (user, kind, minutes, by = moderator, headers) =>
    by.post(`/v1/admin/users/${user.id}/sanctions`, { kind, reason: REASON, minutes }, headers);

  it('a ban ends tokens and sockets at once, with its reason, and a bot takes the seat', async () => {
    const { players, spectator } = await startGame(server, { rules: { max_hands: 2 } });
    const culprit = await playUntil(players, isMidTrick);
    const seat = culprit.view.you;
    const { until: end } = await sanction(culprit.client, 'ban', 60);

    assert.equal(await culprit.socket.closed(), 4403);
    const { code, detail, until: told } = culprit.socket.frames.findLast((frame) => frame.code);
    assert.deepEqual([code, detail, told], ['banned', REASON, end]);
    for (const attempt of [() => culprit.client.get('/v1/me'), () => culprit.client.refresh()]) {
      const problem = await refused(attempt(), 'banned');
      assert.deepEqual([problem.detail, problem.until], [REASON, end]);
    }
    const again = await culprit.client.open({ authorization: `Bearer ${culprit.client.token}` });
    assert.equal(await again.closed(), 4403);

    const { seats } = await spectator.until((view) => view.seats[seat].user === null);
    assert.equal(seats[seat].bot, 'club');
    await playUntil(
      players.filter((player) => player !== culprit),
      isFinished,
    );
    await spectator.assertEqualsFreshView();
  });

  it('a ban frees a seat at a table that is not in memory', async () => {
    const guest = await server.guest();
    const table = await guest.post('/v1/tables');
    await server.stop();
    await server.start();
    await sanction(guest, 'ban');
    const view = await moderator.get(`/v1/tables/${table.id}?code=${table.code}`);
    assert.deepEqual([view.phase, view.seats[0].user], ['abandoned', null]);
  });

  for (const [fate, remove] of [
    ['banned', (guest) => sanction(guest, 'ban')],
    ['deleted', (guest) => guest.post('/v1/me/deletion')],
  ]) {
    it(`somebody who is ${fate} while their join waits is left with no seat`, async () => {
      const [host, guest] = await server.guests(2);
      const table = await host.post('/v1/tables');
      const watch = await host.watch(table);
      await watch.until(({ seats }) => seats[0].connected);
      const lock = `SELECT FROM tables WHERE id = '${table.id}' FOR NO KEY UPDATE`;
      const [joining] = await server.database.whileLocked(lock, async () => {
        const reply = guest.request('POST', '/v1/tables/join', { body: { code: table.code } });
        await server.database.untilBlocked();
        await remove(guest);
        return [reply];
      });
      await joining;
      const { seats } = await (await server.guest()).join(table, 1);
      assert.notEqual(seats[1].user.id, guest.id);
    });
  }

  it('a banned member must log in again, and a guest keeps their way back', async () => {
    const [member, guest] = [await server.member(), await server.guest()];
    const bans = [await sanction(member, 'ban'), await sanction(guest, 'ban', 5)];
    const problem = await refused(server.logIn(member.credentials), 'banned');
    assert.deepEqual([problem.detail, problem.until], [REASON, undefined]);
    await refused(
      server.logIn({ ...member.credentials, password: 'wrong' }),
      'invalid_credentials',
    );

    assert.equal((await moderator.delete(`/v1/admin/sanctions/${bans[0].id}`)).active, false);
    await refused(member.get('/v1/me'), 'session_ended');
    // A node of 1.0.0 takes any row for a login.
    const logins = `SELECT count(*) FROM sessions WHERE user_id = '${member.id}'`;
    assert.equal(await server.database.query(logins), '0');
    await server.logIn(member.credentials);

    await server.database.query(`UPDATE sanctions SET ends_at = now() WHERE id = '${bans[1].id}'`);
    await guest.refresh();
    const { items } = await guest.get('/v1/me/sanctions');
    assert.deepEqual(
      items.map(({ kind, active, reason }) => [kind, active, reason]),
      [['ban', false, REASON]],
    );
  });

  it("a banned member's refresh is told the reason, until the ban is over", async () => {
    const member = await server.member();
    const ban = await sanction(member, 'ban', 60);
    const problem = await refused(member.refresh(), 'banned');
    assert.deepEqual([problem.detail, problem.until], [REASON, ban.until]);
    await moderator.delete(`/v1/admin/sanctions/${ban.id}`);
    await refused(member.refresh(), 'invalid_refresh_token');
    await refused(member.get('/v1/me/export'), 'session_ended');
    await sanction(member, 'ban');
    await refused(member.get('/v1/me/export'), 'session_ended');
  });

  for (const kind of ['guest', 'member']) {
    it(`a banned ${kind} can still export, log out and delete`, async () => {
      const [leaver, revoker, eraser] = await times(3, () => server[kind]());
      for (const user of [leaver, revoker, eraser]) await sanction(user, 'ban');

      assert.equal((await leaver.get('/v1/me/export')).account.id, leaver.id);
      await leaver.post('/v1/auth/logout');
      const { refresh_token } = revoker.login;
      await server.anonymous.post('/v1/auth/revocation', { refresh_token });
      for (const gone of [leaver, revoker]) {
        await refused(gone.refresh(), 'invalid_refresh_token');
        await refused(gone.get('/v1/me/export'), 'session_ended');
      }
      await eraser.post('/v1/me/deletion', { password: eraser.credentials?.password });
      await refused(moderator.get(`/v1/admin/users/${eraser.id}`), 'user_not_found');
    });
  }

  it('a member whose name was replaced during a ban logs in by the one they know', async () => {
    const member = await server.member();
    const ban = await sanction(member, 'ban');
    const replaceName = () => moderator.delete(`/v1/admin/users/${member.id}/username`);
    await replaceName();
    const { username } = await replaceName();
    await refused(server.logIn(member.credentials), 'banned');
    await moderator.delete(`/v1/admin/sanctions/${ban.id}`);
    const back = await server.logIn(member.credentials);
    assert.deepEqual([back.id, back.login.user.username], [member.id, username]);

    const { moderation } = await back.get('/v1/me/export');
    assert.deepEqual(
      [moderation.replaced_name, moderation.staff_actions_received.map(({ action }) => action)],
      [
        member.credentials.username.toLowerCase(),
        ['adminAddSanction', 'adminResetUsername', 'adminResetUsername'],
      ],
    );
    await back.patch('/v1/me', { username: 'Ben Educat' });
    await refused(server.logIn(member.credentials), 'invalid_credentials');
  });

  it('a replaced name logs in whoever has taken it since', async () => {
    const { id, credentials } = await server.member();
    await moderator.delete(`/v1/admin/users/${id}/username`);
    const taker = await server.member(credentials.username);
    assert.equal((await server.logIn(taker.credentials)).id, taker.id);
  });

  it('a mute is told to the user, who plays on', async () => {
    const guest = await server.guest();
    const socket = await guest.connect();
    const { until: end } = await sanction(guest, 'mute', 10);
    assert.deepEqual(await socket.next('muted'), { type: 'muted', reason: REASON, until: end });
    await guest.post('/v1/tables');
    const { items } = await moderator.get('/v1/admin/users?sanction=mute');
    assert.deepEqual(
      items.map(({ id, muted, banned }) => [id, muted, banned]),
      [[guest.id, true, false]],
    );
  });

  it('one that is sent twice is made and audited once', async () => {
    const [guest, admin] = [await server.guest(), await server.staff()];
    const send = () => sanction(guest, 'mute', 5, admin, { 'idempotency-key': 'once' });
    assert.equal((await send()).id, (await send()).id);
    assert.equal((await admin.get(`/v1/admin/sanctions?user=${guest.id}`)).items.length, 1);
    const { items } = await admin.get(`/v1/admin/audit?actor=${admin.id}`);
    assert.deepEqual(
      items.map(({ action, input }) => [action, input]),
      [['adminAddSanction', { id: guest.id, kind: 'mute', reason: REASON, minutes: 5 }]],
    );
  });

  it('staff act only on those below them, and a refusal is not audited', async () => {
    const [peer, admin] = [await server.staff('moderator'), await server.staff()];
    for (const user of [peer, admin, moderator]) {
      await refused(sanction(user, 'ban', 5, peer), 'forbidden');
    }
    await refused(sanction({ id: randomUUID() }, 'ban'), 'user_not_found');
    const mute = await sanction(peer, 'mute', 5, admin);
    await refused(peer.delete(`/v1/admin/sanctions/${mute.id}`), 'forbidden');
    assert.ok((await admin.get(`/v1/admin/users/${peer.id}`)).muted);
    assert.deepEqual((await admin.get(`/v1/admin/audit?actor=${peer.id}`)).items, []);
  });
});
