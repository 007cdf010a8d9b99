import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { Client, refused } from './support/client.mjs';
import { FINISHED } from './support/offline.mjs';
import { finishGame, startGame } from './support/play.mjs';
import { botifarra } from './support/program.mjs';
import { cardsIn } from './support/secrecy.mjs';
import { newServer, useServer } from './support/server.mjs';
import { GENERAL, say, withCrowd } from './support/social.mjs';
import { until } from './support/wait.mjs';

const ids = ({ items }) => items.map(({ id }) => id);

describe('the first administrator', () => {
  const password = 'manilla d’oros';
  const admin = (server, args, input) =>
    botifarra(['admin', ...args], { DATA_DIR: server.folder }).finish(input);

  it('is made on the command line, with the server stopped or running', async (t) => {
    const server = newServer(t);
    const made = await admin(server, ['create', 'Núria'], `${password}\r\n`);
    assert.equal(made.status, 0);
    assert.match(made.stdout, /^Núria is an admin\. Log in at \/staff\.$/m);
    await server.start();
    const first = await server.logIn({ username: 'núria', password });
    assert.equal(first.login.user.role, 'admin');

    const member = await server.member();
    assert.equal((await admin(server, ['promote', member.credentials.username])).status, 0);
    const { items } = await member.get('/v1/admin/audit');
    assert.deepEqual(
      items.map(({ actor, action, input }) => [actor, action, input.id]),
      [
        [null, 'admin promote', member.id],
        [null, 'admin create', first.id],
      ],
    );

    const { minLength, maxLength } =
      server.contract.documents.openapi.components.schemas.NewPassword;
    for (const [args, input, cause] of [
      [['create', 'NÚRIA'], password, /taken/],
      [['create', 'Pau'], '', new RegExp(`password must be ${minLength} to ${maxLength} `)],
      [['promote', 'Ningú'], '', /no registered account/],
      [['create'], '', /--help/],
    ]) {
      const { status, stderr } = await admin(server, args, input);
      assert.notEqual(status, 0);
      assert.match(stderr, cause);
    }
  });

  it('has a recovery code, and can give anybody registered a new one', async (t) => {
    const server = newServer(t);
    await server.start();
    const codeFrom = async (args) =>
      /\w{5}(-\w{5}){3}/.exec((await admin(server, args, password)).stdout)[0];
    const reset = (code) =>
      server.anonymous.post('/v1/auth/password-reset', { code, new_password: 'ara sí que la sé' });
    const first = new Client(server, await reset(await codeFrom(['create', 'Núria'])));

    const member = await server.member('Mercè');
    const code = await codeFrom(['recovery-code', ' MERCÈ']);
    await refused(reset(member.login.recovery_code), 'invalid_code');
    assert.equal((await reset(code)).user.id, member.id);
    const [{ action, input }] = (await first.get('/v1/admin/audit')).items;
    assert.deepEqual([action, input], ['admin recovery-code', { id: member.id }]);

    const { username } = (await server.guest()).login.user;
    assert.match(
      (await admin(server, ['recovery-code', username])).stderr,
      /no registered account/,
    );
  });

  it('cannot start a server in a time zone that does not exist', async (t) => {
    const server = newServer(t, { TIME_ZONE: 'Europe/Girona' });
    assert.equal(await server.launch(), false);
    assert.match(server.program.stderr, /^botifarra: BOTIFARRA_TIME_ZONE.*\n$/);
  });
});

describe('administration', () => {
  const server = useServer();
  let admin;
  before(async () => (admin = await server.staff()));

  it('gives and takes roles at once, and never the last admin’s', async () => {
    const member = await server.member();
    const setRole = (user, role) => admin.put(`/v1/admin/users/${user.id}/role`, { role });
    await refused(member.get('/v1/admin/users'), 'forbidden');
    await setRole(member, 'moderator');
    assert.deepEqual(ids(await member.get('/v1/admin/users?role=moderator')), [member.id]);
    await refused(member.get('/v1/admin/audit'), 'forbidden', /admin/);
    await setRole(member, 'player');
    await refused(member.get('/v1/admin/users'), 'forbidden');

    await refused(setRole(admin, 'player'), 'forbidden');
    const guest = await server.guest();
    await refused(setRole(guest, 'moderator'), 'not_registered');
    assert.equal((await guest.get('/v1/me')).role, 'player');
  });

  it('finds users by a part of the name, which is only text', async () => {
    const marcelli = await server.member('Marcel·lí_99');
    await server.member('Marcel·líx99');
    const find = async (name) =>
      ids(await admin.get(`/v1/admin/users?guest=false&name=${encodeURIComponent(name)}`));
    assert.deepEqual(await find('L·LÍ_9'), [marcelli.id]);
    assert.deepEqual(await find('%'), []);
    assert.deepEqual(await find('·'), await find('marcelli'));
    const { id } = await server.member('Łukasz Ferré');
    for (const typed of ['lukasz', 'ferre', 'KASZ F', 'sz', 'z'])
      assert.deepEqual(await find(typed), [id]);
    assert.deepEqual(await find('ukaszferrer'), []);
    const nuria = await server.member('Núria');
    assert.deepEqual(await find('nuria'), [nuria.id]);
  });

  it('finds old accounts behind a thousand newer ones, each once', async () => {
    const old = [await server.member('Quima Vella'), await server.member('Joaquima')];
    await server.member('Quim Imant'); // It has each three letters of the name that is sought.
    await withCrowd(server, 1100, 'SELECT count(*) FROM crowd');
    const all = [await server.member('Quima Nova'), ...old.reverse()].map(({ id }) => id);
    for (const limit of [1, 2, 20]) {
      const pages = await admin.pages('/v1/admin/users?name=quima', limit);
      assert.deepEqual(ids({ items: pages.flat() }), all);
    }
    await server.database.query('DELETE FROM users WHERE username = id::text');
  });

  it('pages through ties without repeating or skipping', async () => {
    await server.guests(7);
    await server.database.query("UPDATE users SET created_at = date_trunc('hour', now())");
    const pages = await admin.pages('/v1/admin/users', 2);
    assert.deepEqual(
      ids({ items: pages.flat() }),
      ids(await admin.get('/v1/admin/users?limit=100')),
    );
    assert.ok(pages.length > 3);
  });

  it('lists live tables without their hands or codes, and then their games', async () => {
    const live = await startGame(server);
    const ended = await finishGame(server, { people: 1, rules: { variant: 'obligada' } });
    const tables = await admin.get(`/v1/admin/tables?user=${live.host.id}&phase=declaring`);
    assert.deepEqual(ids(tables), [live.table.id]);
    assert.deepEqual(cardsIn([tables]), []);
    assert.ok(!JSON.stringify(tables).includes(live.table.code));
    assert.deepEqual(ids(await admin.get('/v1/admin/tables?visibility=public')), []);
    await refused(admin.view(live.table), 'table_not_found');

    assert.deepEqual(ids(await admin.get('/v1/admin/games?variant=obligada')), [ended.table.id]);
    assert.deepEqual(ids(await admin.get(`/v1/admin/games?user=${live.host.id}`)), []);
    await refused(admin.get('/v1/admin/games?from=2026-02-30'), 'invalid_request', /^from/);
  });

  it('counts activity by the days of its time zone', async () => {
    const { table } = await finishGame(server, { people: 2 });
    // Half past midnight in Madrid, on the day after the clocks went forward.
    await server.database.query(
      `UPDATE tables SET ended_at = '2025-03-30 22:30Z' WHERE id = '${table.id}'`,
    );
    const pages = await admin.pages('/v1/admin/activity?from=2025-03-28&to=2025-04-01', 2);
    assert.deepEqual(
      pages.flat().map((day) => [day.date, day.games_finished, day.players]),
      [
        ['2025-04-01', 0, 0],
        ['2025-03-31', 1, 2],
        ['2025-03-30', 0, 0],
        ['2025-03-29', 0, 0],
        ['2025-03-28', 0, 0],
      ],
    );
    assert.deepEqual(ids(await admin.get('/v1/admin/games?from=2025-03-31&to=2025-03-31')), [
      table.id,
    ]);
    assert.deepEqual(ids(await admin.get('/v1/admin/games?to=2025-03-30')), []);
    const earliest = await admin.pages('/v1/admin/activity?from=1900-01-01&to=1970-01-02', 1);
    assert.equal(earliest.flat().length, 2);
  });

  it('queues reports oldest first, with their age and the name as it was', async () => {
    const [culprit, first, second] = [await server.member('Lleig'), ...(await server.guests(2))];
    const report = (by, kind) =>
      by.post('/v1/reports', { kind, user: culprit.id, reason: 'abuse' });
    const reports = [await report(first, 'user'), await report(second, 'avatar')];
    assert.equal((await report(first, 'user')).id, reports[0].id);
    await refused(report(culprit, 'user'), 'invalid_request', /yourself/);
    await refused(report(first, 'message'), 'invalid_request', /^message/);
    await server.database.query(
      `UPDATE reports SET created_at = now() - interval '1 day' WHERE id = '${reports[1].id}'`,
    );

    const watch = await culprit.watch(await culprit.post('/v1/tables'));
    const { username } = await admin.delete(`/v1/admin/users/${culprit.id}/username`);
    await watch.until(({ seats }) => seats[0].user.username === username);

    const queue = (await admin.pages('/v1/admin/reports', 1)).flat();
    assert.deepEqual(
      queue.map((one) => [one.id, one.evidence, one.user.username, one.age_seconds >= 86400]),
      [
        [reports[1].id, 'Lleig', username, true],
        [reports[0].id, 'Lleig', username, false],
      ],
    );
    const closed = await admin.put(`/v1/admin/reports/${reports[1].id}/resolution`, {
      status: 'upheld',
    });
    assert.equal(closed.closed_by.id, admin.id);
    assert.deepEqual(ids(await admin.get('/v1/admin/reports')), [reports[0].id]);
    assert.deepEqual(ids(await admin.get('/v1/admin/reports?status=upheld')), [reports[1].id]);
  });

  it('keeps a reported bio, and shows no moderator who has reported staff', async () => {
    const [accused, peer] = [await server.staff('moderator'), await server.staff('moderator')];
    const [reporter, player] = await server.guests(2);
    const { username } = await player.patch('/v1/me', { bio: 'Compro or' });
    for (const { id } of [accused, player]) {
      await reporter.post('/v1/reports', { kind: 'user', user: id, reason: 'abuse' });
    }
    await player.patch('/v1/me', { bio: '' });
    const about = async ({ id }, reader) =>
      (await reader.get(`/v1/admin/reports?user=${id}`)).items;
    assert.equal((await about(player, accused))[0].evidence, `${username}\nCompro or`);
    assert.deepEqual([await about(accused, accused), await about(accused, peer)], [[], []]);
    assert.equal((await about(accused, admin))[0].reporter.id, reporter.id);
  });

  it('does not show in an export which message was reported', async () => {
    const [writer, reader] = await server.guests(2);
    const { id } = await writer.post(`/v1/conversations/${reader.id}/messages`, { text: 'Ruc!' });
    await reader.post('/v1/reports', { kind: 'message', message: id, reason: 'abuse' });
    const { moderation } = await writer.get('/v1/me/export');
    assert.deepEqual(
      moderation.reports_received.map(({ kind, evidence }) => [kind, evidence]),
      [['message', null]],
    );
  });

  it('keeps filtered words out of names, and spares the words that only contain them', async () => {
    const add = (word) => admin.post('/v1/admin/words', { word });
    const [whole] = [await add('Ruc'), await add('trampós*')];
    assert.equal((await add(' RÚC ')).id, whole.id);
    await refused(add('dues paraules'), 'invalid_request', /^word/);
    assert.equal((await admin.get('/v1/admin/words')).items.length, 2);

    for (const name of ['RÚC', 'el_ruc99', 'r.u.c', 'Tramposot']) {
      await refused(server.member(name), 'invalid_username', /does not allow/);
    }
    for (const name of ['Truc', 'Rucula']) await server.member(name);
    await admin.delete(`/v1/admin/words/${whole.id}`);
    await server.member('Ruc');
  });

  it('filters ñ and ç as letters of their own, and other accents as none', async () => {
    const add = (word) => admin.post('/v1/admin/words', { word });
    for (const word of ['cana', 'caca', 'COÑO', 'puc*', 'mac\u0327*']) await add(word);
    const writer = await server.guest();
    const masked = async (text) => (await say(writer, GENERAL, text)).text;
    for (const text of ['una caña', 'anem de caça', 'CAÑA, CAÇA', 'un cono', 'que maco', 'puça'])
      assert.equal(await masked(text), text);
    assert.equal(
      await masked('cána càcá ćaca coño CÓN\u0303O Maça'),
      '**** **** **** **** **** ****',
    );
    await server.member('Caña');
    await add('caña');
    assert.equal(await masked('una caña'), 'una ****');
  });
});

describe('the activity of days that are over', () => {
  it('is counted by a job, and again once a day', async (t) => {
    const server = await newServer(t).start();
    const admin = await server.staff();
    const oldest = async () => (await admin.get('/v1/admin/activity')).items.at(-1).new_accounts;
    const [first, second] = await server.guests(2);
    const restartAfter = async (sql) => {
      await server.database.query(sql);
      await server.stop();
      await server.start();
      await until(() =>
        server.database.query(
          `SELECT 1 FROM activity_days HAVING min(counted_at) > now() - interval '1 hour'`,
        ),
      );
    };

    await restartAfter(
      `UPDATE users SET created_at = now() - interval '3 days' WHERE id = '${first.id}'`,
    );
    await server.database.query(
      `UPDATE users SET created_at = (SELECT min(created_at) FROM users) WHERE id = '${second.id}'`,
    );
    assert.equal(await oldest(), 1);
    await restartAfter(`UPDATE activity_days SET counted_at = now() - interval '25 hours'`);
    assert.equal(await oldest(), 2);
  });
});

describe('the staff’s list of one person’s games', () => {
  it('pages through the finished and the abandoned together, with each filter', async (t) => {
    const server = await newServer(t).start();
    const admin = await server.staff();
    const { table: finished, host } = await finishGame(server, { people: 1 });
    const abandoned = await host.post('/v1/tables');
    await host.at(abandoned, 'start');
    await admin.post(`/v1/admin/tables/${abandoned.id}/end`, { reason: 'Stuck' });
    const old = await host.post('/v1/me/offline-games', {
      data: FINISHED.toString('base64'),
      finished_at: '2025-03-01T12:00:00Z',
    });
    await finishGame(server, { people: 1, rules: { max_hands: 1 } });
    const listed = async (filter) =>
      ids({ items: (await admin.pages(`/v1/admin/games?user=${host.id}${filter}`, 1)).flat() });

    assert.deepEqual(await listed(''), [abandoned.id, finished.id, old.id]);
    assert.deepEqual(await listed('&phase=finished'), [finished.id, old.id]);
    assert.deepEqual(await listed('&phase=abandoned'), [abandoned.id]);
    assert.deepEqual(await listed('&to=2025-03-01'), [old.id]);
    assert.deepEqual(await listed('&from=2025-03-02'), [abandoned.id, finished.id]);
  });
});
