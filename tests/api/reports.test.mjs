import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { fetchAvatar, quadrants, upload } from './support/images.mjs';
import { useServer } from './support/server.mjs';
import { GENERAL, say } from './support/social.mjs';
import { times } from './support/wait.mjs';

describe('reports', () => {
  const server = useServer();
  let admin, moderator;
  before(async () => {
    [admin, moderator] = [await server.staff(), await server.staff('moderator')];
  });

  const report = (by, { id }, fields) =>
    by.post('/v1/reports', { kind: 'user', user: id, reason: 'abuse', ...fields });
  const queueOf = async (reader, reporter) =>
    (await reader.pages('/v1/admin/reports', 100))
      .flat()
      .filter((each) => each.reporter?.id === reporter.id);
  const leave = (member) =>
    member.post('/v1/me/deletion', { password: member.credentials.password });

  it('keep a second one that says anything new, and fold only an exact repeat', async () => {
    const [reporter, culprit] = await server.guests(2);
    const repeats = await times(3, (n) => report(reporter, culprit, { comment: n ? '' : null }));
    assert.equal(new Set(repeats.map(({ id }) => id)).size, 1);
    await report(reporter, culprit, { reason: 'cheating' });
    await report(reporter, culprit, { reason: 'cheating', comment: 'Fa senyes' });
    await culprit.patch('/v1/me', { bio: 'Sou uns rucs' });
    await report(reporter, culprit);
    assert.deepEqual(
      (await queueOf(moderator, reporter)).map(({ reason, comment, evidence, message }) => [
        reason,
        comment || null,
        evidence.split('\n')[1],
        message,
      ]),
      [
        ['abuse', null, undefined, null],
        ['cheating', null, undefined, null],
        ['cheating', 'Fa senyes', undefined, null],
        ['abuse', null, 'Sou uns rucs', null],
      ],
    );
  });

  it('keep each picture that was reported, though it is changed or its owner leaves', async () => {
    const [reporter, culprit] = [await server.guest(), await server.member()];
    const pictures = [];
    for (const image of [quadrants(), quadrants().flip()]) {
      await upload(culprit, await image.png().toBuffer());
      pictures.push((await fetchAvatar(culprit)).bytes);
      await times(2, () => report(reporter, culprit, { kind: 'avatar' }));
    }
    await report(reporter, culprit);
    const { moderation } = await culprit.get('/v1/me/export');
    assert.deepEqual(
      moderation.reports_received.map(({ avatar_base64 }) => avatar_base64),
      [...pictures.map((bytes) => bytes.toString('base64')), null],
    );
    await leave(culprit);

    const queue = await queueOf(moderator, reporter);
    const pathOf = (index) => `/v1/admin/reports/${queue[index].id}/avatar`;
    assert.deepEqual(
      queue.map(({ has_avatar }) => has_avatar),
      [true, true, false],
    );
    for (const [index, bytes] of pictures.entries())
      assert.deepEqual((await moderator.request('GET', pathOf(index))).bytes, bytes);
    await refused(moderator.get(pathOf(2)), 'not_found');
    await refused(reporter.get(pathOf(0)), 'forbidden');
  });

  it("show a moderator's reported picture to admins alone", async () => {
    await upload(moderator, await quadrants().png().toBuffer());
    const { id } = await report(await server.guest(), moderator, { kind: 'avatar' });
    await refused(moderator.get(`/v1/admin/reports/${id}/avatar`), 'report_not_found');
    assert.equal((await admin.request('GET', `/v1/admin/reports/${id}/avatar`)).status, 200);
  });

  it('keep both of two about one message', async () => {
    const [reporter, culprit] = await server.guests(2);
    const { id: message } = await say(culprit, GENERAL, 'Compreu rellotges');
    for (const reason of ['spam', 'spam', 'abuse'])
      await reporter.post('/v1/reports', { kind: 'message', message, reason });
    assert.deepEqual(
      (await queueOf(moderator, reporter)).map((each) => [each.message, each.reason]),
      [
        [message, 'spam'],
        [message, 'abuse'],
      ],
    );
  });

  it('keep those about a guest and about the account that it joins', async () => {
    const [reporter, guest] = await server.guests(2);
    const member = await server.member();
    for (const culprit of [guest, member]) await report(reporter, culprit);
    await guest.post('/v1/auth/login', member.credentials);
    assert.deepEqual(
      (await queueOf(moderator, reporter)).map(({ user }) => user.id),
      [member.id, member.id],
    );
  });

  it('outlive their subject, without any name that they had, and can still be closed', async () => {
    const [reporter, culprit] = [await server.guest(), await server.member("Àlex d'Ors")];
    const { id: message } = await say(culprit, GENERAL, 'Us trobaré. Signat: àlex D’ORS');
    await reporter.post('/v1/reports', { kind: 'message', message, reason: 'abuse' });
    await report(reporter, culprit, { comment: "L'ÀLEX D'ORS amenaça" });
    await culprit.patch('/v1/me', { username: 'J.Pa', bio: 'J.Pa menja pa. JoPa no, ni J.Paç' });
    await report(reporter, culprit);
    await leave(culprit);

    const kept = await queueOf(moderator, reporter);
    assert.deepEqual(
      kept.map(({ evidence, comment }) => [evidence, comment]),
      [
        ['Us trobaré. Signat: […]', null],
        ['[…]', "L'[…] amenaça"],
        ['[…]\n[…] menja pa. JoPa no, ni J.Paç', null],
      ],
    );
    for (const { id, user, user_deleted } of kept) {
      assert.deepEqual([user.username, user_deleted], ['', true]);
      await moderator.put(`/v1/admin/reports/${id}/resolution`, { status: 'upheld' });
    }
    assert.ok(!(await server.database.dump()).includes(culprit.id));
  });

  it("about staff stay the admins' alone after a deletion", async () => {
    const [reporter, accused] = [await server.guest(), await server.staff('moderator')];
    const { id } = await report(reporter, accused);
    await leave(accused);
    assert.deepEqual(await queueOf(moderator, reporter), []);
    const close = (by) => by.put(`/v1/admin/reports/${id}/resolution`, { status: 'dismissed' });
    await refused(close(moderator), 'report_not_found');
    assert.equal((await queueOf(admin, reporter))[0].evidence, '[…]');
    await close(admin);
  });
});
