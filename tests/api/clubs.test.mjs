// Founding a club, finding it, and the ways in and out.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { at, clubWith, found, join, leave, peopleOf, place } from './support/clubs.mjs';
import { inviteTo, remove, statusOf } from './support/clubs.mjs';
import { assertQuadrants, decode, quadrants } from './support/images.mjs';
import { raceToWrite } from './support/locks.mjs';
import { useServer } from './support/server.mjs';
import { block, framesOf, listed, withCrowd } from './support/social.mjs';
import { sanction } from './support/staff.mjs';
import { times } from './support/wait.mjs';

const ids = (items) => items.map(({ id }) => id);

describe('a club', () => {
  const server = useServer();
  const search = async (name) =>
    ids(await listed(server.anonymous, `/v1/clubs?name=${encodeURIComponent(name)}`));

  it('is founded by anybody registered, once for each key, and shown to all', async () => {
    const founder = await server.member();
    const body = { name: 'Penya del Casino', description: 'Cada dijous' };
    const key = { 'idempotency-key': randomUUID() };
    await refused((await server.guest()).post('/v1/clubs', body), 'not_registered');
    const club = await founder.post('/v1/clubs', body, key);
    assert.deepEqual(await founder.post('/v1/clubs', body, key), club);
    assert.deepEqual(
      [club.name, club.description, club.joining, club.you, club.members, club.season],
      [body.name, body.description, 'request', 'organiser', 1, 1],
    );
    assert.deepEqual(ids(club.organisers), [founder.id]);
    assert.deepEqual(await server.anonymous.get(at(club)), { ...club, you: null });
    assert.deepEqual(await listed(founder, '/v1/me/clubs'), [club]);
    await refused(founder.get(at({ id: randomUUID() })), 'club_not_found');
  });

  it('has a name and a description that are the same however they were typed', async () => {
    const founder = await server.member();
    const club = await found(founder, {
      name: '\ufeff  Amics\u00a0de  l’O\u0300pera\u202e\t',
      description: '\r\nDijous\r\n\r\n\r\n\r\n<b>i</b> festius  ',
    });
    assert.deepEqual(
      [club.name, club.description],
      ['Amics de l’Òpera', 'Dijous\n\n<b>i</b> festius'],
    );
    for (const name of ["AMICS DE L'OPERA", 'amics-de-lopera!', 'Ａmics de l\u200bÒpera'])
      await refused(found(founder, { name }), 'club_name_taken');
    for (const name of ['   ', '¡¡ !!', 'A.', '\u200b\u200b', '\u3164\u3164'])
      await refused(found(founder, { name }), 'invalid_club_name', /two|2/);
    for (const typed of ['opera', " DE L'ÒP ", 'amics de l’Òpera'])
      assert.deepEqual(await search(typed), [club.id]);
    assert.deepEqual(await search('opera de Vic'), []);
  });

  it('is listed by size, a page at a time', async () => {
    const clubs = [];
    for (const size of [0, 2, 1])
      clubs.push(
        (await clubWith(server, await server.guests(size), { name: `Mida ${size}` })).club,
      );
    const pages = await server.anonymous.pages('/v1/clubs?name=mida', 2);
    assert.deepEqual(pages.map(ids), [[clubs[1].id, clubs[2].id], [clubs[0].id]]);
  });

  it('is changed by its organisers alone, in the fields that they send', async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(1));
    const socket = await members[0].connect();
    await refused(members[0].patch(at(club), { name: 'Meu' }), 'not_club_organiser');
    await refused(members[0].delete(at(club)), 'not_club_organiser');
    await organiser.patch(at(club), { description: 'Nova', hints: true });
    const changed = await organiser.patch(at(club), { rules: { variant: 'obligada' } });
    assert.deepEqual(
      [changed.name, changed.description, changed.hints, changed.joining, changed.rules.variant],
      [club.name, 'Nova', true, 'open', 'obligada'],
    );
    assert.equal((await socket.next('club_changed')).club, club.id);
    assert.equal((await organiser.patch(at(club), { description: ' ' })).description, '');

    await times(2, () => organiser.delete(at(club)));
    await refused(organiser.get(at(club)), 'club_not_found');
    assert.deepEqual(await listed(members[0], '/v1/me/clubs'), []);
  });

  it('has a picture, which is a generated one until an organiser uploads theirs', async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(1));
    const fetched = async (path) => (await server.anonymous.request('GET', path)).bytes;
    const upload = (client, body) => client.put(`${at(club)}/picture`, body);
    const photo = await quadrants().jpeg().toBuffer();
    const generated = await fetched(club.picture);
    await refused(upload(members[0], photo), 'not_club_organiser');
    await refused(upload(organiser, Buffer.from('no picture at all')), 'unsupported_image');

    const { url } = await upload(organiser, photo);
    const shown = await members[0].get(at(club));
    assert.deepEqual([club.has_picture, shown.has_picture, shown.picture], [false, true, url]);
    assert.notEqual(url, club.picture);
    assertQuadrants(await decode(await fetched(url)));

    await refused(members[0].delete(`${at(club)}/picture`), 'not_club_organiser');
    await organiser.delete(`${at(club)}/picture`);
    assert.deepEqual(await fetched(url), generated);
  });

  it('is held to the word filter, and is not written by somebody muted', async () => {
    const admin = await server.staff('admin');
    await admin.post('/v1/admin/words', { word: 'galifardeu' });
    const { club, organiser } = await clubWith(server, [], { description: 'Cap Galifardeu' });
    assert.equal(club.description, 'Cap **********');
    await refused(found(organiser, { name: 'El galifardeu' }), 'invalid_club_name', /word/);

    await sanction(admin, organiser, { kind: 'mute', reason: 'Insults' });
    await refused(found(organiser), 'muted');
    for (const change of [{ name: 'Un altre nom' }, { description: 'Una altra' }])
      await refused(organiser.patch(at(club), change), 'muted');
    await refused(
      organiser.put(`${at(club)}/picture`, await quadrants().png().toBuffer()),
      'muted',
    );
    const quiet = await organiser.patch(at(club), { name: club.name, joining: 'request' });
    assert.deepEqual([quiet.description, quiet.joining], [club.description, 'request']);
  });
});

describe('joining a club', () => {
  const server = useServer();
  const waitingFor = async (client) => (await client.get('/v1/me/unread')).clubs;

  it('is open to anybody, who may leave again', async () => {
    const { club, organiser } = await clubWith(server, []);
    const guest = await server.guest();
    await refused(peopleOf(guest, club), 'not_club_member');
    for (const joined of await times(2, () => join(guest, club)))
      assert.deepEqual([joined.you, joined.members], ['member', 2]);
    assert.deepEqual(await peopleOf(guest, club), [guest.id, organiser.id]);
    assert.deepEqual(await peopleOf(guest, club, '?status=organiser'), [organiser.id]);
    const typed = encodeURIComponent(guest.login.user.username.toUpperCase());
    assert.deepEqual(await peopleOf(guest, club, `?name=${typed}`), [guest.id]);
    await times(2, () => leave(guest, club));
    assert.deepEqual(await peopleOf(organiser, club), [organiser.id]);
  });

  it('may need a request, which an organiser accepts or declines', async () => {
    const { club, organiser } = await clubWith(server, [], { joining: 'request' });
    const [welcome, unwelcome] = await server.guests(2);
    const sockets = [await organiser.connect(), await welcome.connect()];
    for (const guest of [welcome, unwelcome])
      assert.equal((await join(guest, club)).you, 'requested');
    await refused(welcome.get(`${at(club)}/messages`), 'not_club_member');
    await refused(place(welcome, club, welcome, 'member'), 'not_club_organiser');
    assert.deepEqual(
      [(await organiser.get(at(club))).requests, await waitingFor(organiser)],
      [2, 2],
    );
    assert.deepEqual(
      await peopleOf(organiser, club, '?status=requested'),
      ids([unwelcome, welcome]),
    );

    assert.equal((await place(organiser, club, welcome, 'member')).status, 'member');
    await refused(peopleOf(welcome, club, '?status=requested'), 'not_club_organiser');
    assert.deepEqual([(await welcome.get(at(club))).requests, await waitingFor(welcome)], [0, 0]);
    await remove(organiser, club, unwelcome);
    assert.equal(await statusOf(unwelcome, club), null);
    const told = await Promise.all(sockets.map((one) => framesOf(one, 'club_changed')));
    assert.deepEqual([told[0].length, told[1].length], [4, 2]);
  });

  it('may need an invitation, which makes nobody a member until they accept', async () => {
    const { club, organiser } = await clubWith(server, [], { joining: 'invitation' });
    const [keen, shy] = await server.guests(2);
    await refused(join(keen, club), 'invitation_needed');
    await refused(inviteTo(organiser, club, { id: randomUUID() }), 'user_not_found');
    for (const guest of [keen, keen, shy])
      assert.equal((await inviteTo(organiser, club, guest)).status, 'invited');
    const [listing] = await listed(keen, '/v1/me/clubs');
    assert.deepEqual([listing.you, listing.members, await waitingFor(keen)], ['invited', 1, 1]);
    for (const status of ['member', 'organiser'])
      await refused(place(organiser, club, keen, status), 'not_club_member');

    assert.equal((await join(keen, club)).you, 'member');
    assert.equal((await inviteTo(organiser, club, organiser)).status, 'organiser');
    await leave(shy, club);
    await refused(join(shy, club), 'invitation_needed');
  });

  it('is closed to somebody barred, until the bar is lifted', async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(1));
    const [pest] = members;
    await place(organiser, club, pest, 'barred');
    await leave(pest, club);
    await refused(join(pest, club), 'barred_from_club');
    await refused(place(organiser, club, organiser, 'barred'), 'invalid_request', /that is you/);
    assert.deepEqual(await listed(pest, '/v1/me/clubs'), []);
    await remove(organiser, club, pest);
    assert.equal((await join(pest, club)).you, 'member');
  });

  it('heeds blocks, which hide nobody from an organiser', async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(2));
    const [one, other] = members;
    const [invited, blocked] = await server.guests(2);
    await inviteTo(organiser, club, invited);
    await block(invited, organiser);
    assert.equal(await statusOf(invited, club), null);
    await refused(inviteTo(organiser, club, invited), 'user_not_found');
    await block(organiser, blocked);
    await refused(inviteTo(organiser, club, blocked), 'user_blocked');
    await refused(join(blocked, club), 'barred_from_club');

    await block(one, other);
    await block(one, organiser);
    assert.deepEqual(await peopleOf(other, club), [other.id, organiser.id]);
    assert.deepEqual(await peopleOf(organiser, club), [other.id, one.id, organiser.id]);
    assert.deepEqual((await one.get(at(club))).organisers, []);
  });

  const fill = (club, count, status) =>
    withCrowd(
      server,
      count,
      `INSERT INTO club_people (club_id, user_id, status) SELECT '${club.id}', id, '${status}' FROM crowd;
       SELECT settle_club('${club.id}')`,
    );

  it('stops at 2,000 members, however many come at once', async () => {
    const { club } = await clubWith(server, []);
    await fill(club, 1998, 'member');
    const joins = (await server.guests(3)).map((guest) => () => join(guest, club));
    const outcomes = await raceToWrite(server, 'club_people', joins);
    assert.deepEqual(outcomes.sort(), ['club_full', 'club_full', 'ok']);
    assert.equal((await server.anonymous.get(at(club))).members, 2000);
  });

  it('stops at 500 requests, 500 invitations, 5,000 bars and 20 organisers', async () => {
    const member = await server.member();
    const { club, organiser } = await clubWith(server, [member]);
    await organiser.patch(at(club), { joining: 'request' });
    const guest = await server.guest();
    await fill(club, 500, 'requested');
    await fill(club, 500, 'invited');
    await fill(club, 5000, 'barred');
    await refused(place(organiser, club, guest, 'barred'), 'club_list_full', /5000 people/);
    await fill(club, 19, 'organiser');
    await refused(join(guest, club), 'club_list_full', /500 requests/);
    await refused(inviteTo(organiser, club, guest), 'club_list_full', /500 unanswered/);
    await refused(place(organiser, club, member, 'organiser'), 'club_list_full', /20 organisers/);
  });

  it('stops at 100 invitations for a person', async () => {
    const [{ club, organiser }, sought] = [await clubWith(server, []), await server.guest()];
    await server.database.query(`
      WITH others AS (
        INSERT INTO clubs (id, name, name_key, description, joining, rules, hints, chat)
        SELECT gen_random_uuid(), n, n::text::bytea, '', joining, rules, hints, chat
        FROM clubs, generate_series(1, 100) AS n WHERE id = '${club.id}' RETURNING id)
      INSERT INTO club_people (club_id, user_id, status) SELECT id, '${sought.id}', 'invited' FROM others`);
    await refused(inviteTo(organiser, club, sought), 'too_many_invitations', /100/);
  });

  it('stops at 50 clubs for a person, and at 10 founded', async () => {
    const [founders, joiner] = [await times(5, () => server.member()), await server.guest()];
    const clubs = await times(50, (n) => found(founders[n % 5]));
    await refused(found(founders[0]), 'too_many_clubs', /organise 10/);
    for (const club of clubs) await join(joiner, club);
    await refused(join(joiner, (await clubWith(server, [])).club), 'too_many_clubs', /50 clubs/);
  });
});
