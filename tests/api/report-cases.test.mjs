import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { finishGame, isMidTrick, playUntil, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { chatAt, chatWith, framesOf, GENERAL, listed, say, texts } from './support/social.mjs';
import {
  audited,
  closeReport,
  noticesOf,
  reportCheating,
  reportMessage,
  sanction,
} from './support/staff.mjs';

const ids = (items) => items.map(({ id }) => id);

describe('reports, as staff work them', () => {
  const server = useServer();
  let admin, moderator;
  before(
    async () => ([admin, moderator] = [await server.staff(), await server.staff('moderator')]),
  );

  const caseOf = ({ id }, staff = moderator) => staff.get(`/v1/admin/reports/${id}`);
  const recordOf = ({ id }, staff = moderator) => staff.get(`/v1/admin/reports/${id}/game`);
  const queueAbout = ({ id }, query = '') =>
    listed(moderator, `/v1/admin/reports?user=${id}${query}`);
  const reportUser = (client, { id }, reason = 'spam') =>
    client.post('/v1/reports', { kind: 'user', user: id, reason });

  describe('the game of a report', () => {
    it('is opened to staff though private, by that report alone, and each reading is logged', async () => {
      const { table, clients } = await finishGame(server, { visibility: 'private' });
      const [reporter, cheat] = clients;
      const vague = await reportUser(reporter, cheat, 'cheating');
      const report = await reportCheating(reporter, cheat, table);
      assert.deepEqual([vague.game, report.game], [null, table.id]);
      assert.equal((await caseOf(report)).game.visibility, 'private');

      await refused(recordOf(vague), 'game_not_found', /names no game/);
      await refused(recordOf(report, reporter), 'forbidden');
      assert.deepEqual(await audited(admin, 'adminGetReportedGame'), []);
      assert.deepEqual(await recordOf(report), await reporter.get(`/v1/games/${table.id}`));
      const [{ actor, subject, input }, ...more] = await audited(admin, 'adminGetReportedGame');
      assert.deepEqual(
        [actor.id, subject.id, input, more],
        [moderator.id, cheat.id, { id: report.id, game: table.id }, []],
      );
      await refused(moderator.get(`/v1/games/${table.id}`), 'game_not_found');
      await refused(moderator.view(table), 'table_not_found');
    });

    it('shows no hand in play, and nothing under an embargo', async () => {
      const { table, clients, players } = await startGame(server, { visibility: 'private' });
      await playUntil(players, (view) => view.hand?.number === 2 && isMidTrick(view));
      const report = await reportCheating(clients[0], clients[1], table);
      const found = await caseOf(report);
      assert.deepEqual([found.table.phase, found.game], ['playing', null]);
      assert.ok(!JSON.stringify(found).includes(table.code));
      assert.deepEqual(
        (await recordOf(report)).hands.map(({ number }) => number),
        [1],
      );

      await say(clients[0], chatAt(table), 'Tinc la manilla');
      const ofChat = await reportMessage(clients[0], await say(clients[1], chatAt(table), 'Ruc'));
      assert.equal((await caseOf(ofChat)).messages.length, 2);
      await server.database.query(`
        WITH made AS (INSERT INTO embargoes DEFAULT VALUES RETURNING id)
        UPDATE tables SET embargo_id = (TABLE made) WHERE id = '${table.id}'`);
      await refused(recordOf(report, admin), 'forbidden', /still to play its deals/);
      assert.deepEqual(texts((await caseOf(ofChat)).messages), ['Ruc']);
    });

    it('must be one that its author could read and its subject played', async () => {
      const { table, clients } = await startGame(server, { visibility: 'private' });
      const [[player, other], stranger] = [clients, await server.guest()];
      await refused(reportCheating(stranger, player, table), 'game_not_found');
      await refused(reportCheating(stranger, player, { id: randomUUID() }), 'game_not_found');
      await refused(reportCheating(player, stranger, table), 'invalid_request', /^game: .*no seat/);
      const ofPicture = { kind: 'avatar', user: other.id, reason: 'other', game: table.id };
      await refused(player.post('/v1/reports', ofPicture), 'invalid_request', /^game: /);

      const signal = await say(other, chatAt(table), 'Tinc la manilla');
      assert.equal((await reportMessage(player, signal, 'cheating')).game, table.id);
      assert.equal((await reportMessage(player, signal, 'abuse')).game, null);
    });
  });

  it('shows five messages on each side, none from after the report, even once it is removed', async () => {
    const [rude, hurt] = await server.guests(2);
    const sent = [];
    for (let n = 0; n < 10; n++)
      sent.push(
        await (n % 2 ? say(rude, chatWith(hurt), `${n}`) : say(hurt, chatWith(rude), `${n}`)),
      );
    await say(rude, GENERAL, 'elsewhere');
    const [late, early] = [await reportMessage(hurt, sent[7]), await reportMessage(hurt, sent[1])];
    await say(hurt, chatWith(rude), 'afterwards');
    const around = async (report) => texts((await caseOf(report)).messages).join('');
    assert.deepEqual([await around(late), await around(early)], ['23456789', '0123456']);
    await moderator.delete(`/v1/admin/messages/${sent[7].id}`);
    assert.equal(await around(late), '2345689');
  });

  it('groups those of one thing, even if they come at once, and closes them together', async () => {
    const [rude, ...crowd] = await server.guests(6);
    const [first, second] = [await say(rude, GENERAL, 'Ruc'), await say(rude, GENERAL, 'Ase')];
    const same = await Promise.all(
      crowd.map((one, n) => reportMessage(one, first, n ? 'abuse' : 'spam')),
    );
    const apart = [
      await reportMessage(crowd[0], second),
      await reportUser(crowd[0], rude, 'spam'),
      await reportUser(crowd[1], rude, 'cheating'),
    ];
    await reportUser(crowd[2], rude, 'spam');
    const grouped = await queueAbout(rude, '&grouped=true');
    assert.deepEqual(
      grouped.map((one) => one.group_size),
      [5, 1, 2, 1],
    );
    assert.deepEqual(ids(grouped.slice(1)), ids(apart));
    assert.equal((await queueAbout(rude)).length, 9);
    assert.deepEqual(
      ids((await caseOf(same[2])).others).sort(),
      ids(same.filter((_, at) => at !== 2)).sort(),
    );

    await closeReport(moderator, same[2], { status: 'dismissed' });
    assert.deepEqual(ids(await queueAbout(rude, '&status=dismissed')).sort(), ids(same).sort());
    const later = await reportMessage(crowd[0], first);
    await closeReport(moderator, same[0], { status: 'upheld' });
    assert.deepEqual(ids(await queueAbout(rude, '&status=upheld')).sort(), ids(same).sort());
    assert.equal((await caseOf(later)).report.status, 'open');
  });

  it('sanctions and closes in one step, once, and links the two', async () => {
    const [rude, hurt] = await server.guests(2);
    const report = await reportUser(hurt, rude);
    const terms = { kind: 'mute', reason: 'Publicitat', minutes: 60 };
    const close = (staff, changes) =>
      closeReport(staff, report, { status: 'upheld', sanction: terms, ...changes });
    await refused(close(moderator, { status: 'dismissed' }), 'invalid_request', /^sanction: /);
    await refused(close(moderator, { sanction: { ...terms, reason: ' ' } }), 'invalid_request');
    assert.equal((await caseOf(report)).report.status, 'open');

    const tries = await Promise.allSettled(
      [moderator, admin, moderator, admin].map((one) => close(one)),
    );
    assert.deepEqual(tries.map((one) => one.reason?.problem.code ?? 'ok').sort(), [
      'ok',
      'ok',
      'report_closed',
      'report_closed',
    ]);
    const { sanctions } = await caseOf(report);
    assert.deepEqual(
      sanctions.map((one) => [one.kind, one.report]),
      [['mute', report.id]],
    );
    await refused(say(rude, GENERAL, 'Compra'), 'muted', /Publicitat/);
    assert.ok(!('report' in (await noticesOf(rude)).mute));
    const [logged] = await audited(admin, 'adminAddSanction');
    assert.deepEqual(logged.input, { id: rude.id, report: report.id, ...terms });

    const linked = { kind: 'warning', reason: 'Prou', report: report.id };
    assert.equal((await sanction(moderator, rude, linked)).report, report.id);
    await refused(sanction(moderator, hurt, linked), 'invalid_request', /^report: /);
    await refused(
      sanction(moderator, rude, { ...linked, report: randomUUID() }),
      'report_not_found',
    );

    await server.database.query(`DELETE FROM users WHERE id = '${rude.id}'`);
    assert.doesNotMatch(JSON.stringify(await listed(admin, '/v1/admin/audit')), /Publicitat|Prou/);
  });

  it('tells staff of a new report at once, and only admins of one about staff', async () => {
    const [rude, hurt] = await server.guests(2);
    const peer = await server.staff('moderator');
    const sockets = await Promise.all([admin, moderator, peer, rude].map((one) => one.connect()));
    const waiting = async () => (await noticesOf(moderator)).open_reports;
    const atFirst = await waiting();
    const report = await reportUser(hurt, rude);
    await reportUser(hurt, rude);
    const ofStaff = await reportUser(hurt, peer);
    const heard = await Promise.all(sockets.map((one) => framesOf(one, 'report')));
    assert.deepEqual(
      heard.map((frames) => frames.map((one) => one.report.id)),
      [[report.id, ofStaff.id], [report.id], [report.id], []],
    );
    assert.deepEqual([await waiting(), (await noticesOf(rude)).open_reports], [atFirst + 1, 0]);
    await refused(caseOf(ofStaff, peer), 'report_not_found');
    await refused(recordOf(ofStaff, peer), 'report_not_found');
    assert.equal((await caseOf(ofStaff, admin)).report.id, ofStaff.id);

    const openReportsOn = async ({ id }, viewer) => {
      const user = await viewer.get(`/v1/admin/users/${id}`);
      const { items } = await viewer.get(`/v1/admin/users?name=${user.username}`);
      return [user, items.find((one) => one.id === id)].map((one) => one.open_reports);
    };
    assert.deepEqual(await openReportsOn(peer, peer), [0, 0]);
    assert.deepEqual(await openReportsOn(peer, admin), [1, 1]);
    assert.deepEqual(await openReportsOn(rude, peer), [1, 1]);
  });

  it('tells each reporter the outcome, now or when they come, until they have read it', async () => {
    const [rude, here, away] = await server.guests(3);
    const [socket, subject] = [await here.connect(), await rude.connect()];
    const reports = [await reportUser(here, rude), await reportUser(away, rude)];
    assert.deepEqual((await noticesOf(here)).closed_reports, []);
    const close = () => closeReport(moderator, reports[0], { status: 'upheld', note: 'For staff' });
    await close();
    await socket.next('notices_changed');
    assert.deepEqual(await framesOf(subject, 'notices_changed'), []);
    assert.deepEqual((await noticesOf(away)).closed_reports, [{ ...reports[1], status: 'upheld' }]);

    for (const { id } of reports) await here.delete(`/v1/me/notices/${id}`);
    await close();
    assert.deepEqual((await noticesOf(here)).closed_reports, []);
    assert.equal((await noticesOf(away)).closed_reports.length, 1);
  });

  it('warns without muting, until the warning is read', async () => {
    const [rude, other] = await server.guests(2);
    const socket = await rude.connect();
    const terms = { kind: 'warning', reason: 'Modera el to' };
    await refused(
      sanction(moderator, rude, { ...terms, minutes: 5 }),
      'invalid_request',
      /^minutes: /,
    );
    await refused(sanction(moderator, admin, terms), 'forbidden');
    const { id } = await sanction(moderator, rude, terms);
    const { sanction: told } = await socket.next('warned');
    assert.deepEqual([told.id, told.reason], [id, terms.reason]);
    await say(rude, GENERAL, 'Entesos');
    await other.delete(`/v1/me/notices/${id}`);
    assert.deepEqual(await noticesOf(rude), {
      mute: null,
      warnings: [told],
      closed_reports: [],
      open_reports: 0,
    });

    await rude.delete(`/v1/me/notices/${id}`);
    await socket.next('notices_changed');
    assert.deepEqual((await noticesOf(rude)).warnings, []);
    const [kept] = await listed(moderator, `/v1/admin/sanctions?user=${rude.id}`);
    assert.deepEqual([kept.id, kept.active], [id, false]);
  });

  it('gives a muted player the longest mute, which only staff can end', async () => {
    const rude = await server.guest();
    const short = await sanction(moderator, rude, { kind: 'mute', reason: 'Curt', minutes: 5 });
    const long = await sanction(moderator, rude, { kind: 'mute', reason: 'Llarg' });
    const socket = await rude.connect();
    await rude.delete(`/v1/me/notices/${long.id}`);
    assert.equal((await noticesOf(rude)).mute.reason, 'Llarg');
    await moderator.delete(`/v1/admin/sanctions/${long.id}`);
    await socket.next('notices_changed');
    assert.equal((await noticesOf(rude)).mute.until, short.until);
  });
});
