import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { isFinished, playUntil, seatPeople, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import {
  block,
  chatAt,
  chatWith,
  framesOf,
  GENERAL,
  heard,
  history,
  listed,
  listen,
  say,
  texts,
  untilHeard,
} from './support/social.mjs';
import { times } from './support/wait.mjs';

describe('chat', () => {
  const server = useServer();

  const readUpTo = (client, chat, seq) => client.put(`${chat}/read-mark`, { seq });
  const unreadIn = async (client, chat) => (await client.get(`${chat}/read-mark`)).unread;

  describe('between two people', () => {
    it('reaches every device of both, and nobody else', async () => {
      const [anna, biel, stranger] = await server.guests(3);
      const devices = await Promise.all([anna, anna, biel, biel].map((client) => client.connect()));
      const outsider = await listen(stranger);
      const sent = await say(anna, chatWith(biel), 'Hola!');
      assert.deepEqual(
        [sent.chat, sent.seq, sent.sender.id, sent.recipient.id, sent.text],
        ['private', 1, anna.id, biel.id, 'Hola!'],
      );
      for (const socket of devices) assert.deepEqual(await heard(socket), [sent]);
      assert.deepEqual(await heard(outsider), []);
      assert.deepEqual(await history(stranger, chatWith(anna)), []);
      assert.ok(!(await history(stranger, GENERAL)).some(({ id }) => id === sent.id));
      await refused(say(anna, chatWith(anna), 'Jo'), 'invalid_request', /that is you/);
      await refused(say(anna, chatWith({ id: randomUUID() }), 'Hola?'), 'user_not_found');
    });

    it('follows a socket that is renewed with another login, until that one ends', async () => {
      const [first, friend] = [await server.member(), await server.guest()];
      const second = await server.logIn(first.credentials);
      const socket = await first.connect();
      await socket.ask({ type: 'auth', token: second.token });
      await first.post('/v1/auth/logout');
      const sent = await say(friend, chatWith(first), 'Hi ets?');
      assert.deepEqual(await heard(socket), [sent]);
      await second.post('/v1/auth/logout');
      assert.equal(await socket.closed(), 4401);
    });

    it('waits for somebody offline, and is unread until they mark it', async () => {
      const [anna, biel, carla] = await server.guests(3);
      const first = await say(anna, chatWith(biel), 'un');
      const second = await anna.post(`${chatWith(biel)}/messages`, { text: 'dos' });
      const third = await say(carla, chatWith(biel), 'tres');
      assert.equal((await biel.get('/v1/me/unread')).messages, 3);
      assert.equal((await anna.get('/v1/me/unread')).messages, 0);
      assert.deepEqual((await biel.pages('/v1/conversations', 1)).flat(), [
        { user: third.sender, read_seq: 0, unread: 1, last_message: third },
        { user: first.sender, read_seq: 0, unread: 2, last_message: second },
      ]);
      assert.deepEqual(await history(biel, chatWith(anna)), [second, first]);
      assert.deepEqual(await history(biel, chatWith(anna), `?after=${first.seq}`), [second]);

      const [own, theirs] = [await biel.connect(), await anna.connect()];
      const mark = await readUpTo(biel, chatWith(anna), first.seq);
      assert.deepEqual(mark, {
        chat: 'private',
        table: null,
        club: null,
        user: anna.id,
        seq: 1,
        unread: 1,
      });
      assert.deepEqual(await readUpTo(biel, chatWith(anna), 0), mark);
      assert.deepEqual(await framesOf(own, 'read_mark'), [{ type: 'read_mark', read_mark: mark }]);
      assert.deepEqual(await framesOf(theirs, 'read_mark'), []);

      assert.equal((await readUpTo(biel, chatWith(anna), 1e15)).seq, second.seq);
      assert.equal((await listed(biel, '/v1/conversations?unread=true')).length, 1);
      await say(anna, chatWith(biel), 'quatre');
      assert.equal(await unreadIn(biel, chatWith(anna)), 1);
    });

    it('counts and pages rightly while both write and one reads at once', async () => {
      const [anna, biel] = await server.guests(2);
      const sent = await times(40, async (n) => {
        const message = await (n % 2
          ? say(anna, chatWith(biel), `${n}`)
          : say(biel, chatWith(anna), `${n}`));
        if (message.seq <= 20) await readUpTo(biel, chatWith(anna), message.seq);
        return message;
      });
      sent.sort((a, b) => b.seq - a.seq);
      assert.deepEqual((await anna.pages(`${chatWith(biel)}/messages`, 7)).flat(), sent);
      const unread = sent.filter(({ seq, sender }) => seq > 20 && sender.id === anna.id);
      assert.equal(await unreadIn(biel, chatWith(anna)), unread.length);
      assert.equal(await unreadIn(anna, chatWith(biel)), 20);
    });
  });

  describe('in general', () => {
    it('goes to each socket that asks, and to no other', async () => {
      const [writer, ...readers] = await server.guests(11);
      const listeners = await times(100, (n) => listen(readers[n % 10]));
      const [silent, left] = [await readers[0].connect(), await listen(readers[0])];
      await listeners[0].ask({ type: 'watch_chat' });
      await times(2, () => left.ask({ type: 'unwatch_chat' }));
      const sent = [await say(writer, GENERAL, 'un'), await say(writer, GENERAL, 'dos')];
      for (const socket of listeners) await untilHeard(socket, sent[1]);
      for (const socket of listeners) assert.deepEqual(await heard(socket), sent);
      for (const socket of [silent, left]) assert.deepEqual(await heard(socket), []);
      for (const socket of listeners) socket.drop();
      assert.equal((await readUpTo(readers[0], GENERAL, sent[0].seq)).unread, 1);
      assert.equal(await unreadIn(readers[0], GENERAL), 1);
      await refused((await server.anonymous.open()).ask({ type: 'watch_chat' }), 'missing_token');
    });

    it('lets nothing overtake a message that commits late', async () => {
      const [slow, fast] = await server.guests(2);
      const before = await say(slow, GENERAL, 'abans');
      const socket = await listen(slow);
      let answer;
      await server.database.whileLocked(
        `INSERT INTO messages (id, sender_id, text) VALUES (gen_random_uuid(), '${slow.id}', 'lent')`,
        async () => {
          answer = say(fast, GENERAL, 'ràpid');
          await server.database.untilBlocked();
          assert.deepEqual(await history(slow, GENERAL, `?after=${before.seq}`), []);
          assert.deepEqual(await heard(socket), []);
        },
      );
      await untilHeard(socket, await answer);
    });

    it('is lost by a reader who falls behind, who is told so and keeps their game', async () => {
      const { players } = await startGame(server, { people: 1, rules: { max_hands: 1 } });
      const [{ socket, client }] = players;
      const writer = await server.guest();
      await socket.ask({ type: 'watch_chat' });
      socket.ws.pause();
      // 1.2 MB: more than the kernel's buffers and the socket's whole queue.
      const sent = await times(300, () => say(writer, GENERAL, '🂡'.repeat(1000)));
      socket.ws.resume();
      await socket.next('missed');
      assert.ok((await heard(socket)).length < sent.length);
      await playUntil(players, isFinished);
      await untilHeard(socket, await say(writer, GENERAL, 'Ja hi ets?'));
      const after = Math.min(...sent.map(({ seq }) => seq)) - 1;
      assert.equal((await history(client, GENERAL, `?after=${after}`)).length, 301);
    });
  });

  describe('at a table', () => {
    it('reaches its players anywhere and its spectators, once each', async () => {
      const { table, host, clients, players, spectator } = await startGame(server, { people: 2 });
      const elsewhere = await clients[1].connect();
      const gone = await (await server.guest()).watch(table, { code: table.code });
      await gone.socket.ask({ type: 'unwatch', table: table.id });
      const sent = await say(host, chatAt(table), 'Bona partida!');
      assert.deepEqual([sent.chat, sent.table], ['table', table.id]);
      for (const socket of [...players.map((player) => player.socket), spectator.socket, elsewhere])
        assert.deepEqual(await heard(socket), [sent]);
      assert.deepEqual(await heard(gone.socket), []);
      assert.equal(await unreadIn(clients[1], chatAt(table)), 1);
      assert.equal((await readUpTo(clients[1], chatAt(table), sent.seq)).unread, 0);
    });

    it('is read with a seat or the code, and written only with a seat', async () => {
      const { table, host } = await seatPeople(server, { people: 1 });
      const open = await seatPeople(server, { people: 1, visibility: 'public' });
      const outsider = await server.guest();
      const sent = await say(host, chatAt(table), 'Entre nosaltres');
      for (const query of ['', `?code=${open.table.code}`]) {
        await refused(history(outsider, chatAt(table), query), 'table_not_found');
        await refused(outsider.get(`${chatAt(table)}/read-mark${query}`), 'table_not_found');
      }
      await refused(readUpTo(outsider, chatAt(table), 1), 'table_not_found');
      const typed = `?code=${table.code.toLowerCase()}`;
      assert.deepEqual(await history(outsider, chatAt(table), typed), [sent]);
      assert.deepEqual(await history(outsider, chatAt(open.table)), []);
      await outsider.watch(open.table);
      await refused(say(outsider, chatAt(table), 'Arrossega!'), 'table_not_found');
      await refused(say(outsider, chatAt(open.table), 'Arrossega!'), 'not_seated');
    });
  });

  describe('of every kind', () => {
    /** Two people at a public table, and each chat as the writer and the reader name it. */
    async function everyChat() {
      const { table, clients } = await seatPeople(server, { people: 2, visibility: 'public' });
      const [writer, reader] = clients;
      const chats = [
        [chatWith(reader), chatWith(writer)],
        [chatAt(table), chatAt(table)],
        [GENERAL, GENERAL],
      ];
      return { table, writer, reader, chats };
    }
    const from = (writer, messages) => messages.filter(({ sender }) => sender.id === writer.id);

    it('stores and announces a retried message once', async () => {
      const { writer, reader, chats } = await everyChat();
      const socket = await listen(reader);
      for (const [chat, asRead] of chats) {
        const [sent, ...retries] = await times(4, () => say(writer, chat, 'Un cop', chat));
        assert.deepEqual(retries, [sent, sent, sent]);
        assert.deepEqual(from(writer, await history(reader, asRead)), [sent]);
        await refused(say(writer, chat, 'Un altre', chat), 'idempotency_key_reused');
      }
      await untilHeard(socket, await say(reader, GENERAL, 'Prou'));
      assert.equal(from(writer, await heard(socket)).length, 3);
    });

    it('keeps the two sides of a block apart, live and in history', async () => {
      const { table, writer, reader, chats } = await everyChat();
      const [third, spectator] = await server.guests(2);
      for (const [chat] of chats) await say(writer, chat, 'Abans');
      await say(reader, chatWith(writer), 'Prou');
      await readUpTo(reader, GENERAL, (await history(reader, GENERAL))[0].seq);
      const sockets = await Promise.all([writer, reader, spectator, third].map(listen));
      for (const socket of sockets) await socket.watch(table);
      await block(reader, writer);
      await block(writer, spectator);

      await refused(say(writer, chatWith(reader), 'Ei'), 'user_not_found');
      await refused(say(reader, chatWith(writer), 'Ei'), 'user_blocked');
      for (const client of [writer, reader])
        for (const chat of [chatAt(table), GENERAL]) await say(client, chat, 'Després');
      for (const [chat, asRead] of chats) {
        assert.deepEqual(from(writer, await history(reader, asRead)), []);
        assert.deepEqual(from(reader, await history(writer, chat)), []);
        assert.equal(await unreadIn(reader, asRead), 0);
      }
      for (const client of [writer, reader]) {
        assert.deepEqual(await listed(client, '/v1/conversations'), []);
        assert.equal((await client.get('/v1/me/unread')).messages, 0);
      }
      const last = await say(third, GENERAL, 'Adéu');
      const counts = [];
      for (const socket of sockets) {
        await untilHeard(socket, last);
        const messages = await heard(socket);
        counts.push([from(writer, messages).length, from(reader, messages).length].join());
      }
      assert.deepEqual(counts, ['2,0', '0,2', '0,2', '2,2']);

      await reader.delete(`/v1/blocks/${writer.id}`);
      assert.deepEqual(texts(await history(reader, chatWith(writer))), ['Prou', 'Abans']);
    });

    it('is not held up by a sender whose account is being merged or deleted', async () => {
      const { writer, reader, chats } = await everyChat();
      for (const [chat] of chats) {
        await say(writer, chat, 'Abans');
        let waiting;
        await server.database.whileLocked(
          `SELECT FROM users WHERE id = '${writer.id}' FOR UPDATE`,
          async () => {
            waiting = writer.post(`${chat}/messages`, { text: 'Després' });
            await server.database.untilBlocked();
            await server.database.query('SELECT FROM chats FOR UPDATE NOWAIT');
            assert.equal((await say(reader, GENERAL, 'Mentrestant')).text, 'Mentrestant');
          },
        );
        assert.equal((await waiting).text, 'Després');
      }
    });

    it('is refused to somebody muted, with the reason', async () => {
      const { writer, chats } = await everyChat();
      const moderator = await server.staff('moderator');
      const mute = await moderator.post(`/v1/admin/users/${writer.id}/sanctions`, {
        kind: 'mute',
        reason: 'Insults',
        minutes: 60,
      });
      for (const [chat] of chats)
        assert.equal(
          (await refused(say(writer, chat, 'Ei'), 'muted', /^Insults$/)).until,
          mute.until,
        );
      await moderator.delete(`/v1/admin/sanctions/${mute.id}`);
      assert.equal((await say(writer, GENERAL, 'Perdó')).text, 'Perdó');
    });

    it('has filtered words masked, whatever is hidden in them', async () => {
      const { writer, reader, chats } = await everyChat();
      await (await server.staff()).post('/v1/admin/words', { word: 'carallot' });
      for (const [chat, asRead] of chats) {
        await say(writer, chat, 'Quin CARÀ\u0007LL\u202eO\u200bT!');
        assert.equal((await history(reader, asRead))[0].text, 'Quin ********!');
      }
    });

    it('is removed by a moderator, live, while its report keeps the evidence', async () => {
      const { writer, reader, chats } = await everyChat();
      const moderator = await server.staff('moderator');
      const socket = await listen(reader);
      for (const [chat, asRead] of chats) {
        const { text, ...sent } = await say(writer, chat, `Lleig a ${chat}`);
        const report = await reader.post('/v1/reports', {
          kind: 'message',
          message: sent.id,
          reason: 'inappropriate',
        });
        await refused(reader.delete(`/v1/admin/messages/${sent.id}`), 'forbidden');
        await times(2, () => moderator.delete(`/v1/admin/messages/${sent.id}`));
        assert.deepEqual((await socket.next('message_removed')).message, sent);
        assert.deepEqual(from(writer, await history(reader, asRead)), []);
        const queue = await listed(moderator, `/v1/admin/reports?user=${writer.id}`);
        assert.equal(queue.find(({ id }) => id === report.id).evidence, text);
      }
      assert.equal((await reader.get('/v1/me/unread')).messages, 0);
      const peers = await say(await server.staff('moderator'), GENERAL, 'Ordre!');
      await refused(moderator.delete(`/v1/admin/messages/${peers.id}`), 'forbidden', /not below/);
      assert.deepEqual((await history(reader, GENERAL))[0], peers);
    });

    it('is shown to moderators, and can be reported, only if it could be read', async () => {
      const { table, writer, reader, chats } = await everyChat();
      const [moderator, stranger] = [await server.staff('moderator'), await server.guest()];
      const closed = await writer.post('/v1/tables');
      const sent = [];
      for (const [chat] of [[chatAt(closed)], ...chats]) sent.push(await say(writer, chat, 'Hola'));
      const [atClosed, direct, atOpen, general] = sent;
      const shown = async (query) =>
        (await moderator.pages(`/v1/admin/messages?${query}`, 1)).flat();
      assert.deepEqual(await shown(`user=${writer.id}`), [general, atOpen]);
      assert.deepEqual(await shown(`table=${table.id}`), [atOpen]);
      assert.deepEqual(await shown(`table=${closed.id}`), []);

      const report = (client, { id }) =>
        client.post('/v1/reports', { kind: 'message', message: id, reason: 'inappropriate' });
      for (const hidden of [atClosed, direct])
        await refused(report(stranger, hidden), 'message_not_found');
      await stranger.put(`${chatAt(closed)}/read-mark?code=${closed.code}`, { seq: atClosed.seq });
      assert.equal((await report(stranger, atClosed)).message, atClosed.id);
      await block(reader, writer);
      assert.equal((await report(reader, direct)).user.id, writer.id);
    });
  });

  describe('text', () => {
    it('stays text in the database, frames and history, and out of the log', async () => {
      const [anna, biel] = await server.guests(2);
      const socket = await biel.connect();
      const typed = [
        "'); DROP TABLE messages; -- $1 %s %n \\x00 \\u0000",
        '"}}\n{"type":"ready","level":"error"}',
        '<script>alert(1)</script> &amp;',
        '👨‍👩‍👧 ❤️ 🏴󠁧󠁢󠁳󠁣󠁴󠁿 1️⃣ مرحبا می‌خواهم l·l',
        '🂡'.repeat(1000),
      ];
      for (const text of typed) assert.equal((await say(anna, chatWith(biel), text)).text, text);
      assert.deepEqual(texts(await heard(socket)), typed);
      assert.deepEqual(texts(await history(biel, chatWith(anna))).reverse(), typed);
      assert.doesNotMatch(server.program.stderr, /DROP TABLE|<script>/);
    });

    it('is tidied as people type it, and refused if empty or too long', async () => {
      const [anna, biel] = await server.guests(2);
      for (const [typed, stored] of [
        ['\ufeff \n Nu\u0301ria\u00a0\r\n', 'Núria'],
        ['un\r\ndos\rtres\u2028quatre\tcinc', 'un\ndos\ntres\nquatre cinc'],
        ['dalt\n\n\n\n\u200b\n\nbaix', 'dalt\n\n\u200bbaix'],
        ['\u202eexe.txt\u2066\u001b[2J\u009b', 'exe.txt[2J'],
      ])
        assert.equal((await say(anna, chatWith(biel), typed)).text, stored);
      for (const text of ['', ' \n\t', '\u200b\u200d\ufe0f', '\u3164\u2800', 'a'.repeat(1001), 7])
        await refused(say(anna, chatWith(biel), text), 'invalid_request', /^text: /);
      await refused(say(anna, chatWith(biel), 'a\u0000'), 'invalid_json', /U\+0000/);
      assert.equal((await history(anna, chatWith(biel))).length, 4);
    });
  });
});
