import assert from 'node:assert/strict';
import { createHmac, randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { Client, refused } from './support/client.mjs';
import { commitWhenAwaited } from './support/locks.mjs';
import { freshName } from './support/names.mjs';
import { finishGame, isFinished, isMidTrick, playUntil, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { times } from './support/wait.mjs';

const JWT_SECRET = 'a key that these tests may sign with';

/** The client's token as it will be once it has expired. */
function expired({ token }) {
  const [header, claims] = token.split('.');
  const past = { ...JSON.parse(Buffer.from(claims, 'base64url')), exp: 1 };
  const text = `${header}.${Buffer.from(JSON.stringify(past)).toString('base64url')}`;
  return `${text}.${createHmac('sha256', JWT_SECRET).update(text).digest('base64url')}`;
}

async function register(guest) {
  const credentials = { username: freshName(), password: randomUUID() };
  guest.login = await guest.post('/v1/auth/register', credentials);
  return Object.assign(guest, { credentials });
}

describe("an account's data", () => {
  const server = useServer({ JWT_SECRET });
  let moderator;

  async function ban({ id }) {
    moderator ??= await server.staff('moderator');
    await moderator.post(`/v1/admin/users/${id}/sanctions`, { kind: 'ban', reason: 'Trampes' });
  }

  const exists = async ({ id }) =>
    (await server.database.query(`SELECT count(*) FROM users WHERE id = '${id}'`)) === '1';

  describe("logging in with a guest's token", () => {
    const merge = async (guest, { credentials }) =>
      new Client(server, await guest.post('/v1/auth/login', credentials));

    it('brings the games, settings and consents along, and ends the guest', async () => {
      const { table, clients, players } = await finishGame(server, { people: 2 });
      const [guest, rival] = clients;
      await guest.patch('/v1/me', { settings: { deck: 'catalana' }, bio: 'Del convidat' });
      await guest.patch('/v1/me/consents', { ads: false });
      const member = await server.member();
      await member.patch('/v1/me', { bio: 'Del soci' });

      const phone = await merge(guest, member);
      const { merged_guest, user } = phone.login;
      assert.deepEqual(
        [merged_guest, user.id, user.settings, user.bio, user.consents.ads],
        [guest.id, member.id, { deck: 'catalana' }, 'Del soci', false],
      );
      assert.notEqual(phone.login.device_id, guest.login.device_id);
      for (const reader of [phone, rival]) {
        const { items } = await reader.get('/v1/me/games');
        assert.deepEqual(
          [items.length, items[0].id, items[0].players[0].id],
          [1, table.id, user.id],
        );
      }
      assert.equal(await players[0].socket.closed(), 4401);
      assert.equal(await exists(guest), false);
      await refused(merge(guest, member), 'session_ended');
    });

    it('hands over a seat in mid-game', async () => {
      const { table, players, spectator } = await startGame(server, {
        people: 2,
        rules: { max_hands: 1 },
      });
      const guest = await playUntil(players, isMidTrick);
      const { you, hand } = guest.view;
      const phone = await merge(guest.client, await server.member());
      await spectator.until(({ seats }) => seats[you].user?.id === phone.id);
      const heir = await phone.watch(table);
      assert.deepEqual([heir.view.you, heir.view.hand.cards], [you, hand.cards]);
      await playUntil([heir, players.find((each) => each !== guest)], isFinished);
      await spectator.assertEqualsFreshView();
    });

    it('never gives the account a second seat, or its cards', async () => {
      const { table, clients, players, spectator } = await startGame(server, {
        people: 2,
        rules: { max_hands: 1 },
      });
      await playUntil(players, isMidTrick);
      const member = await register(clients[0]);
      const phone = await merge(clients[1], member);
      const { seats } = await spectator.until((view) => view.seats[1].user === null);
      assert.deepEqual([seats[0].user.id, seats[1].bot], [member.id, 'club']);
      assert.equal((await phone.view(table)).you, 0);
      await playUntil([players[0]], isFinished);
      assert.equal((await phone.get('/v1/me/games')).items.length, 1);
    });

    it('loses no guest to an expired token, a wrong password or a ban', async () => {
      const [guest, member, banned] = [
        await server.guest(),
        ...(await times(2, () => server.member())),
      ];
      await ban(banned);
      const headers = { authorization: `Bearer ${expired(guest)}` };
      await refused(guest.post('/v1/auth/login', member.credentials, headers), 'token_expired');
      const wrong = { credentials: { ...member.credentials, password: 'no' } };
      await refused(merge(guest, wrong), 'invalid_credentials');
      await refused(merge(guest, banned), 'banned');
      await guest.refresh();
      assert.equal((await merge(guest, member)).login.merged_guest, guest.id);
    });

    it('gives the guest to one of two racing logins, and merges no registered account', async () => {
      const [guest, members] = [await server.guest(), await times(2, () => server.member())];
      const results = await Promise.allSettled(members.map((member) => merge(guest, member)));
      assert.equal(results.filter((each) => each.value?.login.merged_guest).length, 1);

      const switched = await merge(members[0], members[1]);
      assert.deepEqual([switched.id, switched.login.merged_guest], [members[1].id, undefined]);
      await switched.post('/v1/auth/logout');
      assert.equal((await members[0].get('/v1/me')).id, members[0].id);
    });

    it('is refused to a guest who is banned while the password is checked', async () => {
      const [guest, member] = [await server.guest(), await server.member()];
      const banning = `INSERT INTO sanctions (id, user_id, kind, reason)
        VALUES (gen_random_uuid(), '${guest.id}', 'ban', 'Trampes')`;
      await commitWhenAwaited(server, banning, () => refused(merge(guest, member), 'banned'));
      assert.equal((await member.get('/v1/me')).id, member.id);
    });

    it('brings the reports by the guest and about it, and what staff did to it', async () => {
      const [guest, rival, culprit] = await server.guests(3);
      const member = await server.member();
      const report = (by, { id }) =>
        by.post('/v1/reports', { kind: 'user', user: id, reason: 'abuse' });
      const kept = [await report(guest, rival), await report(member, culprit)];
      await report(guest, culprit);
      await report(rival, guest);
      await (await server.staff('moderator')).delete(`/v1/admin/users/${guest.id}/bio`);
      const { moderation } = await (await merge(guest, member)).get('/v1/me/export');
      assert.equal(moderation.staff_actions_received[0].action, 'adminRemoveBio');
      assert.deepEqual([moderation.reports_made, moderation.reports_received.length], [kept, 1]);
    });

    it('happens at a reset of the password too', async () => {
      const [guest, member] = [await server.guest(), await server.member()];
      const { password } = member.credentials;
      const { recovery_code: code } = await member.post('/v1/me/recovery-code', { password });
      const login = await guest.post('/v1/auth/password-reset', { code, new_password: password });
      assert.deepEqual([login.merged_guest, login.user.id], [guest.id, member.id]);
    });
  });

  describe('an export', () => {
    /** The tables that refer to users, less those that an export has read: it holds their locks. */
    const unreadTables = (person, preparation = '') =>
      server.database.query(`${preparation}; BEGIN;
      DO $$ BEGIN
        PERFORM exported_part(p, '${person.id}') FROM account_parts p WHERE export IS NOT NULL;
      END $$;
      SELECT DISTINCT conrelid::regclass FROM pg_constraint
      WHERE confrelid = 'users'::regclass AND conrelid NOT IN (
        SELECT relation FROM pg_locks WHERE pid = pg_backend_pid() AND relation IS NOT NULL);
      ROLLBACK`);

    it('has every part, the text as it was given, and no secret', async () => {
      const member = await server.member();
      const { password } = member.credentials;
      const { recovery_code } = await member.post('/v1/me/recovery-code', { password });
      await member.patch('/v1/me/consents', { ads: true });
      const account = await member.patch('/v1/me', { bio: '"},{\\ =1+1 </script>' });

      const data = await member.get('/v1/me/export');
      const parts = await server.database.query("SELECT name FROM account_parts WHERE export > ''");
      assert.deepEqual(Object.keys(data).sort(), ['exported_at', ...parts.split('\n')].sort());
      assert.deepEqual(data.account, account);
      assert.deepEqual(
        [data.consents[0].kind, data.access.devices[0].id, data.access.codes[0].purpose],
        ['ads', member.login.device_id, 'recovery'],
      );
      for (const secret of ['argon2', recovery_code, member.login.refresh_token]) {
        assert.ok(!JSON.stringify(data).includes(secret));
      }
    });

    it('reads every table that refers to a user', async () => {
      const { host } = await finishGame(server, { people: 1 });
      assert.equal(await unreadTables(host), '');
      const forgotten = 'CREATE TABLE forgotten (user_id uuid REFERENCES users)';
      assert.equal(await unreadTables(host, forgotten), 'forgotten');
      await server.database.query('DROP TABLE forgotten');
    });
  });

  describe('deletion', () => {
    it('leaves nothing of the user but reported evidence, and the other three their history', async () => {
      const { table, clients } = await finishGame(server);
      const [leaver, ...others] = clients;
      const { username, password } = (await register(leaver)).credentials;
      await leaver.patch('/v1/me', { bio: 'Visc al carrer Major' });
      const staff = await server.staff('moderator');
      const about = { kind: 'user', user: leaver.id, reason: 'abuse' };
      const { id: report } = await others[0].post('/v1/reports', about);
      const verdict = { status: 'upheld', note: `${username} insulta` };
      await staff.put(`/v1/admin/reports/${report}/resolution`, verdict);
      const mute = { kind: 'mute', reason: `${username} crida` };
      await staff.post(`/v1/admin/users/${leaver.id}/sanctions`, mute);
      const [socket, earlier] = [
        await leaver.connect(),
        await others[0].get(`/v1/games/${table.id}`),
      ];
      await refused(leaver.post('/v1/me/deletion'), 'invalid_request', /^password/);
      await refused(leaver.post('/v1/me/deletion', { password: 'no' }), 'wrong_password');
      await leaver.post('/v1/me/deletion', { password });

      assert.equal(await socket.closed(), 4401);
      await refused(leaver.get('/v1/me'), 'session_ended');
      await refused(server.logIn(leaver.credentials), 'invalid_credentials');
      const dump = (await server.database.dump()).toLowerCase();
      assert.ok(dump.includes(others[0].id));
      for (const trace of [username, leaver.id]) {
        assert.ok(!dump.includes(trace.toLowerCase()), trace);
      }
      assert.equal(dump.split('carrer major').length - 1, 1);
      const evidence = `SELECT evidence FROM reports WHERE id = '${report}'`;
      assert.equal(await server.database.query(evidence), '[…]\nVisc al carrer Major');
      const audit = `SELECT input FROM audit_log WHERE actor_id = '${staff.id}' ORDER BY created_at`;
      assert.equal(await server.database.query(audit), '{"status": "upheld"}\n{"kind": "mute"}');

      const ids = [undefined, ...others.map(({ id }) => id)];
      const idsOf = (users) => users.map((user) => user?.id);
      for (const other of others) {
        const { items } = await other.get('/v1/me/games');
        assert.deepEqual(idsOf(items[0].players), ids);
        const record = await other.get(`/v1/games/${table.id}`);
        assert.deepEqual([idsOf(record.players), record.hands], [ids, earlier.hands]);
      }
      await server.member(username);
    });

    it('empties the seat in views of a finished table', async () => {
      const { table, clients, players } = await finishGame(server, { people: 2 });
      await clients[0].post('/v1/me/deletion');
      const { seats } = await players[1].until((view) => view.seats[0].user?.id !== clients[0].id);
      assert.deepEqual([seats[0].user, seats[1].user.id], [null, clients[1].id]);
      assert.equal((await clients[1].view(table)).seats[0].user, null);
    });

    it('takes a guest out of a live game, which goes on', async () => {
      const { players, spectator } = await startGame(server, {
        people: 2,
        rules: { max_hands: 1 },
      });
      const leaver = await playUntil(players, isMidTrick);
      await leaver.client.post('/v1/me/deletion');
      const { seats } = await spectator.until((view) => view.seats[leaver.view.you].user === null);
      assert.equal(seats[leaver.view.you].bot, 'club');
      await playUntil([players.find((each) => each !== leaver)], isFinished);
      assert.equal(await exists(leaver.client), false);
    });

    it('is open to somebody banned, as is an export', async () => {
      const [member, forgetful] = await times(2, () => server.member());
      const guest = await server.guest();
      const { password } = forgetful.credentials;
      const { recovery_code } = await forgetful.post('/v1/me/recovery-code', { password });
      const remove = (body) => server.anonymous.post('/v1/account/deletion', body);
      await refused(remove({ ...member.credentials, password }), 'invalid_credentials');
      await refused(remove({ refresh_token: member.login.refresh_token }), 'invalid_refresh_token');
      await refused(remove({ code: 'no' }), 'invalid_code');
      await refused(remove({ username: 'Pep' }), 'invalid_request', /username and password/);

      for (const [user, proof] of [
        [member, member.credentials],
        [forgetful, { code: recovery_code }],
        [guest, { refresh_token: guest.login.refresh_token }],
      ]) {
        await ban(user);
        const data = await server.anonymous.post('/v1/account/export', proof);
        assert.deepEqual([data.account.id, data.moderation.sanctions.length], [user.id, 1]);
        await remove(proof);
        assert.equal(await exists(user), false);
      }
    });

    it('never takes the last admin, even when two leave at once', async () => {
      const admins = await times(2, () => server.staff('admin'));
      const leave = (admin) =>
        admin.post('/v1/me/deletion', { password: admin.credentials.password });
      await Promise.allSettled(admins.map(leave));
      const remain = await Promise.all(admins.map(exists));
      assert.equal(remain.filter(Boolean).length, 1);
      await refused(leave(admins[remain.indexOf(true)]), 'last_admin', /only admin/);
    });
  });
});
