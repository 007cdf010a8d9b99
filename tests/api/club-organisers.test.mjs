// A club is never left with nobody in charge.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { at, clubWith, leave, organisersOf, place, remove } from './support/clubs.mjs';
import { raceToWrite } from './support/locks.mjs';
import { useServer } from './support/server.mjs';
import { sanction } from './support/staff.mjs';
import { times, until } from './support/wait.mjs';

describe('who is in charge of a club', () => {
  const server = useServer();
  let moderator;
  before(async () => (moderator = await server.staff('moderator')));

  const ban = (person) => sanction(moderator, person, { kind: 'ban', reason: 'Trampes' });
  const erase = (person) =>
    person.post('/v1/me/deletion', { password: person.credentials?.password });

  it('is whoever its organisers name, among its registered members', async () => {
    const [guest, member] = [await server.guest(), await server.member()];
    const { club, organiser } = await clubWith(server, [guest, member]);
    await refused(place(member, club, member, 'organiser'), 'not_club_organiser');
    await refused(remove(member, club, guest), 'not_club_organiser');
    await refused(place(organiser, club, guest, 'organiser'), 'not_registered');
    await place(organiser, club, member, 'organiser');
    assert.deepEqual(await organisersOf(server, club), [organiser.id, member.id]);
    await place(member, club, organiser, 'member');
    assert.deepEqual(await organisersOf(server, club), [member.id]);
  });

  it('cannot leave or step down before naming another who can act', async () => {
    const [banned, member] = await times(2, () => server.member());
    const { club, organiser } = await clubWith(server, [banned, member]);
    await place(organiser, club, banned, 'organiser');
    await ban(banned);
    await refused(leave(organiser, club), 'last_organiser');
    await refused(remove(organiser, club, organiser), 'last_organiser');
    await refused(place(organiser, club, organiser, 'member'), 'last_organiser');
    await place(organiser, club, member, 'organiser');
    await leave(organiser, club);
    assert.deepEqual(await organisersOf(server, club), [banned.id, member.id]);
  });

  it('ends the club by going, if they were its last member', async () => {
    for (const go of [leave, erase]) {
      const { club, organiser } = await clubWith(server, []);
      await refused(place(organiser, club, organiser, 'member'), 'last_organiser');
      await go(organiser, club);
      await refused(server.anonymous.get(at(club)), 'club_not_found');
    }
  });

  it('is the oldest member after a deletion or a ban: registered if any is, and not banned', async () => {
    const guest = await server.guest();
    const [banned, older, newer] = await times(3, () => server.member());
    const { club, organiser } = await clubWith(server, [guest, banned, older, newer]);
    await ban(banned);
    await erase(organiser);
    assert.deepEqual(await organisersOf(server, club), [older.id]);
    await ban(older);
    assert.deepEqual(await organisersOf(server, club), [older.id, newer.id]);
    await erase(newer);
    assert.deepEqual(await organisersOf(server, club), [guest.id, older.id]);
    assert.equal((await guest.patch(at(club), { joining: 'request' })).members, 3);
  });

  for (const way of ['is lifted', 'runs out']) {
    it(`is the first member whose ban ${way}, if all were banned`, async () => {
      const member = await server.member();
      const { club, organiser } = await clubWith(server, [member]);
      const { id } = await ban(member);
      await ban(organiser);
      assert.deepEqual(await organisersOf(server, club), [organiser.id]);
      if (way === 'is lifted') await moderator.delete(`/v1/admin/sanctions/${id}`);
      else {
        await server.database.query(`UPDATE sanctions SET ends_at = now() WHERE id = '${id}'`);
        await server.stop();
        await server.start();
        await until(async () => (await organisersOf(server, club)).length > 1);
      }
      assert.deepEqual(await organisersOf(server, club), [organiser.id, member.id]);
    });
  }

  describe('when its two organisers go at once', () => {
    const ways = {
      leaving: leave,
      demotion: (person, club, colleague) => place(colleague, club, person, 'member'),
      deletion: erase,
      ban,
    };
    const names = Object.keys(ways);
    after(() =>
      assert.doesNotMatch(
        readFileSync(joinPath(server.folder, 'postgres.log'), 'utf8'),
        /deadlock/,
      ),
    );

    for (const [first, second] of names.flatMap((a, n) => names.slice(n).map((b) => [a, b]))) {
      it(`by ${first} and ${second}`, async () => {
        const [other, heir] = await times(2, () => server.member());
        const { club, organiser } = await clubWith(server, [other, heir]);
        await place(organiser, club, other, 'organiser');
        // Each waits for the club, having read whatever it reads before that.
        const outcomes = await raceToWrite(
          server,
          'clubs',
          [() => ways[first](organiser, club, other), () => ways[second](other, club, organiser)],
          'EXCLUSIVE',
        );
        assert.ok(outcomes.includes('ok'), `${outcomes}`);
        for (const outcome of outcomes)
          assert.match(outcome, /^(ok|last_organiser|not_club_organiser)$/);
        const acting = await server.database.query(`
          SELECT count(*) FROM club_people
          WHERE club_id = '${club.id}' AND status = 'organiser' AND NOT is_banned(user_id)`);
        assert.equal(acting, '1');
      });
    }
  });
});
