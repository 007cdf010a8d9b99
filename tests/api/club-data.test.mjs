// What reports, exports, deletions and merges do about clubs.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { at, clubWith, join, peopleOf, place, playToTheCount } from './support/clubs.mjs';
import { inviteTo, rankingOf, startClubGame, statusOf } from './support/clubs.mjs';
import { quadrants } from './support/images.mjs';
import { useServer } from './support/server.mjs';
import { history, say } from './support/social.mjs';
import { audited } from './support/staff.mjs';

const givePicture = async (client, club) =>
  client.put(`${at(club)}/picture`, await quadrants(64, 64).png().toBuffer());
const erase = (person) =>
  person.post('/v1/me/deletion', { password: person.credentials?.password });

describe('a report of a club', () => {
  const server = useServer();
  let moderator, admin;
  before(async () => {
    [moderator, admin] = [await server.staff('moderator'), await server.staff('admin')];
  });
  const report = (client, { id }, kind = 'club') =>
    client.post('/v1/reports', { kind, club: id, reason: 'inappropriate' });
  const caseOf = async ({ id }) => (await moderator.get(`/v1/admin/reports/${id}`)).report;

  it('keeps its texts as they were, and is about whoever wrote them', async () => {
    const writer = await server.member();
    const { club, organiser } = await clubWith(server, [writer]);
    await place(organiser, club, writer, 'organiser');
    await writer.patch(at(club), { description: 'Lleig\ni groller' });
    await organiser.patch(at(club), { name: club.name, joining: 'request' });
    const [one, other] = await server.guests(2);
    const first = await report(one, club);
    assert.deepEqual([first.user.id, first.club], [writer.id, club.id]);
    assert.equal((await report(one, club)).id, first.id);
    await report(other, club);
    await refused(report(one, { id: randomUUID() }), 'club_not_found');
    await refused(report(writer, club), 'invalid_request', /yourself/);

    await erase(writer);
    assert.equal((await report(one, club)).user.id, organiser.id);
    await organiser.delete(at(club));
    const { evidence, group_size } = await caseOf(first);
    assert.deepEqual([evidence, group_size], [`${club.name}\nLleig\ni groller`, 2]);
  });

  it('keeps the picture that was reported', async () => {
    const { club, organiser } = await clubWith(server, []);
    const { url } = await givePicture(organiser, club);
    const { bytes } = await organiser.request('GET', url);
    const { id } = await report(await server.guest(), club, 'club_picture');
    await organiser.delete(`${at(club)}/picture`);
    assert.deepEqual(
      (await moderator.request('GET', `/v1/admin/reports/${id}/avatar`)).bytes,
      bytes,
    );
  });

  it('lets staff replace its name, remove its description or picture, or close it', async () => {
    const { club, organiser } = await clubWith(server, [], { description: 'Lleig' });
    await givePicture(organiser, club);
    const path = `/v1/admin/clubs/${club.id}`;
    const renamed = await moderator.delete(`${path}/name`);
    assert.match(renamed.name, /^Club \w{6}$/);
    assert.deepEqual([renamed.description, renamed.has_picture], ['Lleig', true]);
    assert.equal((await moderator.delete(`${path}/description`)).description, '');
    assert.equal((await moderator.delete(`${path}/picture`)).has_picture, false);
    const logged = (await audited(admin, 'adminResetClub')).map(({ input }) => input.part);
    assert.deepEqual(logged, ['picture', 'description', 'name']);
    await moderator.delete(path);
    await refused(organiser.get(at(club)), 'club_not_found');
  });

  it('needs an admin if staff organise the club', async () => {
    const { club, organiser } = await clubWith(server, [admin]);
    await place(organiser, club, admin, 'organiser');
    for (const part of ['', '/name'])
      await refused(moderator.delete(`/v1/admin/clubs/${club.id}${part}`), 'forbidden');
    await admin.delete(`/v1/admin/clubs/${club.id}`);
  });
});

describe("a person's part in clubs", () => {
  const server = useServer();
  const merge = (guest, account) => guest.post('/v1/auth/login', account.credentials);
  const gamesIn = async (client, club, of) =>
    (await rankingOf(client, club, `?of=${of}`))
      .filter(({ players }) => players.some(({ id }) => id === client.id))
      .map(({ games }) => games);

  it('is exported, and deleted with them', async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(3), {
      description: 'La meva',
    });
    await givePicture(organiser, club);
    const message = await say(organiser, at(club), 'Benvinguts');
    const mark = await organiser.put(`${at(club)}/read-mark`, { seq: 1 });
    await playToTheCount(server, await startClubGame(club, [organiser, ...members]));
    const { clubs, social } = await organiser.get('/v1/me/export');
    assert.deepEqual([social.messages, social.read_marks], [[message], [mark]]);
    assert.deepEqual(clubs.places, [
      {
        club: club.id,
        name: club.name,
        status: 'organiser',
        since: club.created_at,
        invited_by: null,
      },
    ]);
    assert.deepEqual(clubs.texts, [{ club: club.id, name: club.name, description: 'La meva' }]);
    assert.deepEqual(clubs.scores.map(({ players }) => players.length).sort(), [1, 2]);
    const { bytes } = await organiser.request('GET', club.picture);
    assert.equal(clubs.pictures[0].base64, bytes.toString('base64'));

    await erase(organiser);
    const [heir] = members;
    assert.deepEqual(await history(heir, at(club)), []);
    assert.equal((await heir.get(at(club))).members, 3);
    assert.equal((await rankingOf(heir, club)).length, 3);
    assert.equal((await rankingOf(heir, club, '?of=pairs')).length, 1);
  });

  it("goes from a guest to their account, and adds to the account's scores", async () => {
    const [account, guest, ...others] = [await server.member(), ...(await server.guests(4))];
    const { club } = await clubWith(server, [account, guest, ...others]);
    for (const player of [account, guest])
      await playToTheCount(server, await startClubGame(club, [player, ...others]));
    await say(guest, at(club), 'Des del mòbil');
    await merge(guest, account);
    assert.deepEqual(await gamesIn(account, club, 'members'), [2]);
    assert.deepEqual(await gamesIn(account, club, 'pairs'), [2]);
    assert.equal((await history(account, at(club)))[0].sender.id, account.id);
    assert.equal((await peopleOf(account, club)).length, 5);
    assert.equal((await account.get(at(club))).members, 5);
  });

  it("opens a guest's clubs to a socket that the account had open before the merge", async () => {
    const [account, guest, host] = [await server.member(), ...(await server.guests(2))];
    const { club } = await clubWith(server, [guest, host]);
    const table = await host.post(`${at(club)}/tables`);
    const socket = await account.connect();
    await merge(guest, account);
    assert.equal((await socket.watch(table)).view.you, null);
  });

  it('keeps the weightier status in a merge, so that logging in lifts no bar', async () => {
    const [guest, account] = [await server.guest(), await server.member()];
    const cases = [
      ['member', null, 'member'],
      ['invited', null, 'invited'],
      ['member', 'invited', 'member'],
      ['barred', null, 'barred'],
      ['barred', 'member', 'member'],
      ['member', 'barred', 'barred'],
      ['organiser', 'invited', 'organiser'],
    ];
    const clubs = [];
    for (const statuses of cases) {
      const { club, organiser } = await clubWith(server, []);
      for (const [n, person] of [guest, account].entries()) {
        if (['member', 'organiser'].includes(statuses[n])) await join(person, club);
        else if (statuses[n] === 'invited') await inviteTo(organiser, club, person);
        else if (statuses[n]) await place(organiser, club, person, 'barred');
      }
      // A guest can only inherit a club.
      if (statuses[0] === 'organiser') await erase(organiser);
      clubs.push(club);
    }
    await merge(guest, account);
    assert.deepEqual(
      await Promise.all(clubs.map((club) => statusOf(account, club))),
      cases.map(([, , merged]) => merged),
    );
  });
});
