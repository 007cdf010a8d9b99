import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { at, clubWith, join, remove, startClubGame } from './support/clubs.mjs';
import { useServer } from './support/server.mjs';
import { block, GENERAL, heard, history, listed, listen, say, texts } from './support/social.mjs';
import { untilHeard } from './support/social.mjs';
import { reportMessage, sanction } from './support/staff.mjs';
import { until } from './support/wait.mjs';

describe("a club's chat", () => {
  const server = useServer();
  const unreadIn = async (client, club) => (await client.get(at(club))).unread;

  it('is read, written and heard by its members, and by nobody else', async () => {
    const [member, former, stranger] = await server.guests(3);
    const { club, organiser } = await clubWith(server, [member, former]);
    const moderator = await server.staff('moderator');
    const sockets = await Promise.all([member, former, stranger].map(listen));
    await remove(organiser, club, former);
    const message = await say(organiser, at(club), 'Dijous a les vuit');
    assert.deepEqual([message.chat, message.club, message.seq], ['club', club.id, 1]);
    assert.deepEqual(await history(member, at(club)), [message]);

    const later = await say(organiser, GENERAL, 'Bona nit');
    for (const socket of sockets) await untilHeard(socket, later);
    assert.deepEqual(await Promise.all(sockets.map(heard)), [[message, later], [later], [later]]);
    for (const outsider of [former, stranger, moderator]) {
      await refused(history(outsider, at(club)), 'not_club_member');
      await refused(say(outsider, at(club), 'Hola'), 'not_club_member');
      await refused(outsider.get(`${at(club)}/read-mark`), 'not_club_member');
      await refused(outsider.put(`${at(club)}/read-mark`, { seq: 1 }), 'not_club_member');
      await refused(reportMessage(outsider, message), 'message_not_found');
    }
    assert.deepEqual(await history(stranger, GENERAL), [later]);
    assert.deepEqual(await listed(moderator, '/v1/admin/messages'), [later]);
  });

  it('counts what is unread since joining, and hides a block both ways', async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(1));
    const newcomer = await server.guest();
    await say(organiser, at(club), 'Abans');
    await join(newcomer, club);
    await block(members[0], newcomer);
    const socket = await newcomer.connect();
    await say(members[0], at(club), 'Amagat');
    const { seq } = await say(organiser, at(club), 'Després');
    assert.deepEqual(texts(await history(newcomer, at(club))), ['Després', 'Abans']);
    assert.deepEqual(texts(await heard(socket)), ['Després']);
    assert.equal(await unreadIn(newcomer, club), 1);

    const mark = await newcomer.put(`${at(club)}/read-mark`, { seq });
    assert.deepEqual([mark.chat, mark.club, mark.seq, mark.unread], ['club', club.id, seq, 0]);
    assert.deepEqual(await newcomer.get(`${at(club)}/read-mark`), mark);
    assert.deepEqual((await socket.next('read_mark')).read_mark, mark);
    assert.deepEqual([await unreadIn(newcomer, club), await unreadIn(members[0], club)], [0, 2]);
  });

  it('heeds the filter, a mute, and a silent hand', async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(2));
    const admin = await server.staff('admin');
    await admin.post('/v1/admin/words', { word: 'carallot' });
    assert.equal((await say(organiser, at(club), 'Quin carallot')).text, 'Quin ********');
    await sanction(admin, organiser, { kind: 'mute', reason: 'Insults' });
    await refused(say(organiser, at(club), 'Hola'), 'muted');
    await startClubGame(club, members);
    await refused(say(members[0], at(club), 'Tinc la manilla'), 'chat_silenced');
  });

  it('loses a message to its own organisers, or to staff once it is reported', async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(2));
    const [writer, reader] = members;
    const elsewhere = await clubWith(server, []);
    const socket = await reader.connect();
    const [first, second] = [await say(writer, at(club), 'Un'), await say(writer, at(club), 'Dos')];
    const removal = (client, from) => client.delete(`${at(from)}/messages/${first.id}`);
    await refused(removal(reader, club), 'not_club_organiser');
    await removal(elsewhere.organiser, elsewhere.club);
    assert.equal((await history(reader, at(club))).length, 2);
    await removal(organiser, club);
    assert.equal((await socket.next('message_removed')).message.id, first.id);

    // Being thrown out does not stop a report of what one has read.
    await reader.put(`${at(club)}/read-mark`, { seq: second.seq });
    await remove(organiser, club, reader);
    const report = await reportMessage(reader, second);
    const moderator = await server.staff('moderator');
    assert.deepEqual((await moderator.get(`/v1/admin/reports/${report.id}`)).messages, [second]);
    await moderator.delete(`/v1/admin/messages/${second.id}`);
    assert.deepEqual(await history(writer, at(club)), []);
  });

  it('is blank in the list that a node of 1.0.0 shows to staff as general chat', async () => {
    const { club, organiser } = await clubWith(server, []);
    await say(organiser, GENERAL, 'Per a tothom');
    await say(organiser, at(club), 'Entre nosaltres');
    const shown = await server.database.query(
      `SELECT json_agg(message_json(m) ORDER BY created_at) FROM messages m
       WHERE recipient_id IS NULL AND table_id IS NULL AND sender_id = '${organiser.id}'`,
    );
    assert.deepEqual(texts(JSON.parse(shown)), ['Per a tothom', '…']);
  });

  it('is kept for 30 days, and goes with its club', async () => {
    const { club, organiser } = await clubWith(server, []);
    for (const days of [31, 29]) {
      const { id } = await say(organiser, at(club), `Fa ${days} dies`);
      await server.database.query(
        `UPDATE messages SET created_at = now() - interval '${days} days' WHERE id = '${id}'`,
      );
    }
    await server.stop();
    await server.start();
    await until(async () => (await history(organiser, at(club))).length === 1);
    assert.deepEqual(texts(await history(organiser, at(club))), ['Fa 29 dies']);
    await organiser.delete(at(club));
    assert.deepEqual((await organiser.get('/v1/me/export')).social.messages, []);
  });
});
