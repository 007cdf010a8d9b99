import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { finishGame, isFinished, playUntil, seatPeople } from './support/play.mjs';
import { newServer, useServer } from './support/server.mjs';
import {
  askFriend,
  befriend,
  block,
  framesOf,
  invite,
  listed,
  untilPresence,
  withCrowd,
} from './support/social.mjs';
import { times } from './support/wait.mjs';

describe('players among themselves', { concurrency: true }, () => {
  const server = useServer();

  const friendsOf = async (client, query = '') =>
    (await listed(client, `/v1/friends${query}`)).map((item) => [
      item.user.id,
      item.status,
      item.direction,
    ]);

  /** `askedBy` is the client's id in quotes, or `id` for the other. */
  const addLinks = (client, count, askedBy, acceptedAt) =>
    withCrowd(
      server,
      count,
      `INSERT INTO friendships (low_id, high_id, asked_by, accepted_at)
       SELECT least(id, '${client.id}'), greatest(id, '${client.id}'), ${askedBy}, ${acceptedAt}
       FROM crowd`,
    );

  describe('search', () => {
    const search = async (client, name, limit = 20) =>
      (await client.pages(`/v1/users?name=${encodeURIComponent(name)}`, limit))
        .flat()
        .map(({ username }) => username);

    it('finds a name however it is typed, a whole match first, page by page', async (t) => {
      // The random names of other tests' guests could begin with the same letters.
      const alone = await newServer(t).start();
      for (const name of ['Núria_99', 'Núria', 'Nuria', 'Marcel·lí', "d'Òrs"])
        await alone.member(name);
      const guest = await alone.guest();
      const found = await search(guest, 'nuria');
      assert.deepEqual([found.slice(0, 2).sort(), found[2]], [['Nuria', 'Núria'], 'Núria_99']);
      for (const typed of [' NÚRIA ', 'Nu\u0301r', 'nu'])
        assert.deepEqual(await search(guest, typed, 1), found);
      assert.deepEqual(await search(guest, 'marcel.li'), ['Marcel·lí']);
      assert.deepEqual(await search(guest, 'D’ors'), ["d'Òrs"]);
      for (const typed of ['%', '_', '\\', "' OR 1=1 --", ' ', '🂡'])
        assert.deepEqual(await search(guest, typed), []);
      await refused(guest.get('/v1/users'), 'invalid_request', /name/);
      await refused(guest.get(`/v1/users?name=a&cursor=f_${'0'.repeat(32)}`), 'invalid_request');
    });

    it('finds any word of a name, once, after the names that begin so', async () => {
      const starting = ['Ferrer', 'Ferreret', 'Ferrer Ferreres'];
      const later = ['Joan Ferrer', "Pau d'Urgell-FERRERA", 'JosepFerreró', 'Q ferrerx_ferrerz'];
      for (const name of [...later, ...starting, 'Caferrer']) await server.member(name);
      const guest = await server.guest();
      for (const limit of [1, 3, 20])
        assert.deepEqual(await search(guest, 'ferrer', limit), [...starting, ...later]);
      assert.deepEqual(await search(guest, 'urgell ferrera'), ["Pau d'Urgell-FERRERA"]);

      const renamed = await server.member('Иван Петров');
      assert.deepEqual(await search(guest, 'ПЕТР'), ['Иван Петров']);
      await renamed.patch('/v1/me', { username: 'Ivan Groß-Weiß' });
      assert.deepEqual(await search(guest, 'петр'), []);
      for (const typed of ['gross', 'weiß'])
        assert.deepEqual(await search(guest, typed), ['Ivan Groß-Weiß']);
    });

    it('finds letters with strokes, and those written as one, by plain letters', async () => {
      const guest = await server.guest();
      for (const [name, typed] of [
        ['Łukasz', 'lukasz'],
        ['Anna Sørensen', 'sorensen'],
        ['Đorđe', 'DORDE'],
        ['Ħili Işık', 'hili isik'],
        ['Þór Æsir', 'thor aesir'],
        ['Michal', 'Michał'],
      ]) {
        await server.member(name);
        assert.deepEqual(await search(guest, typed), [name]);
      }
    });

    it('leaves out the caller, the banned, and both sides of a block', async () => {
      const [me, banned, blocked, blocker] = await times(5, (n) =>
        server.member(`Vidal${n} Tries`),
      );
      const moderator = await server.staff('moderator');
      await moderator.post(`/v1/admin/users/${banned.id}/sanctions`, { kind: 'ban', reason: 'x' });
      await block(me, blocked);
      await block(blocker, me);
      for (const typed of ['vidal', 'tries'])
        assert.deepEqual(await search(me, typed), ['Vidal4 Tries']);
    });
  });

  describe('friends', () => {
    it('are asked, accepted and removed, and both are told once of each', async () => {
      const [anna, biel] = await server.guests(2);
      const sockets = [await anna.connect(), await biel.connect()];
      const asked = await askFriend(anna, biel);
      assert.deepEqual([asked.status, asked.presence], ['pending', null]);
      assert.deepEqual(await askFriend(anna, biel), asked);
      assert.deepEqual(await friendsOf(biel), [[anna.id, 'pending', 'incoming']]);
      assert.deepEqual(await friendsOf(anna, '?direction=incoming'), []);
      assert.deepEqual(await friendsOf(anna, '?status=friends'), []);
      assert.equal((await biel.get('/v1/me/unread')).friend_requests, 1);
      assert.equal((await anna.get('/v1/me/unread')).friend_requests, 0);

      const accepted = await askFriend(biel, anna);
      assert.deepEqual([accepted.status, accepted.presence], ['friends', 'online']);
      assert.deepEqual(await friendsOf(anna, '?status=friends'), [
        [biel.id, 'friends', 'outgoing'],
      ]);

      await times(2, () => anna.delete(`/v1/friends/${biel.id}`));
      for (const [socket, other] of [
        [sockets[0], biel],
        [sockets[1], anna],
      ]) {
        const news = (await framesOf(socket, 'friend')).map(({ friend }) => friend.status);
        const removed = (await framesOf(socket, 'friend_removed')).map(({ user }) => user.id);
        assert.deepEqual([news, removed], [['pending', 'friends'], [other.id]]);
        assert.deepEqual(await friendsOf(other), []);
      }
    });

    it('can be declined, and asked again', async () => {
      const [anna, biel] = await server.guests(2);
      await askFriend(anna, biel);
      await biel.delete(`/v1/friends/${anna.id}`);
      assert.deepEqual(await friendsOf(anna), []);
      assert.equal((await askFriend(biel, anna)).status, 'pending');
    });

    it('are made once by two requests that cross', async () => {
      await times(10, async () => {
        const [anna, biel] = await server.guests(2);
        const answers = await Promise.all([askFriend(anna, biel), askFriend(biel, anna)]);
        assert.deepEqual(answers.map(({ status }) => status).sort(), ['friends', 'pending']);
        assert.deepEqual(
          (await friendsOf(anna)).map(([, status]) => status),
          ['friends'],
        );
      });
    });

    it('cannot be oneself, or nobody', async () => {
      const anna = await server.guest();
      for (const attempt of [askFriend, block]) {
        await refused(attempt(anna, anna), 'invalid_request', /that is you/);
        await refused(attempt(anna, { id: randomUUID() }), 'user_not_found');
      }
    });

    it('stop at 1000 on either side, and page through ties', async () => {
      const [popular, last, late] = await server.guests(3);
      await addLinks(popular, 999, 'id', 'now()');
      await askFriend(popular, late);
      await befriend(last, popular);
      await refused(askFriend(late, popular), 'too_many_friends', /they have 1000/);
      await refused(askFriend(popular, await server.guest()), 'too_many_friends', /you have 1000/);
      const ids = (await friendsOf(popular, '?status=friends')).map(([id]) => id);
      assert.deepEqual([ids.length, new Set(ids).size], [1000, 1000]);
    });

    it('have a bound on requests sent, even at once, and on requests received', async () => {
      const [eager, sought, ...others] = await server.guests(8);
      await addLinks(eager, 199, `'${eager.id}'`, 'NULL');
      const answers = await Promise.all(
        others.map((other) => eager.request('PUT', `/v1/friends/${other.id}`)),
      );
      assert.deepEqual(answers.map(({ body }) => body.code ?? body.status).sort(), [
        'pending',
        ...Array(5).fill('too_many_friend_requests'),
      ]);
      await addLinks(sought, 1000, 'id', 'NULL');
      await refused(askFriend(others[0], sought), 'too_many_friend_requests', /they have 1000/);
    });
  });

  describe('presence', { concurrency: true }, () => {
    const presenceOf = async (viewer, { id }) =>
      (await listed(viewer, '/v1/friends')).find(({ user }) => user.id === id).presence;

    it('counts all of a user’s sockets, and goes to friends alone', async () => {
      const [anna, friend, asker, stranger] = await server.guests(4);
      await befriend(anna, friend);
      await askFriend(asker, anna);
      const [told, ...untold] = await Promise.all(
        [friend, asker, stranger].map((client) => client.connect()),
      );
      assert.equal(await presenceOf(friend, anna), 'offline');

      const [phone, laptop] = await times(2, () => anna.connect());
      await untilPresence(told, anna, 'online');
      phone.ws.close();
      await phone.closed();
      await laptop.ping();
      assert.equal(await presenceOf(friend, anna), 'online');
      assert.equal(await presenceOf(asker, anna), null);

      laptop.drop();
      await untilPresence(told, anna, 'offline');
      assert.equal(await presenceOf(friend, anna), 'offline');
      for (const socket of untold) assert.deepEqual(await framesOf(socket, 'presence'), []);
    });

    it('is playing from the start of a game to its end, and not for a spectator', async () => {
      const { table, host } = await seatPeople(server, { people: 1, rules: { max_hands: 1 } });
      const [friend, spectator] = await server.guests(2);
      await befriend(host, friend);
      await befriend(spectator, friend);
      const told = await friend.connect();
      await host.connect();
      const player = await host.watch(table);
      assert.equal(await presenceOf(friend, host), 'online');

      await host.at(table, 'start');
      await untilPresence(told, host, 'playing');
      await spectator.watch(table, { code: table.code });
      assert.equal(await presenceOf(friend, host), 'playing');
      assert.equal(await presenceOf(friend, spectator), 'online');

      await player.socket.ask({ type: 'unwatch', table: table.id });
      assert.equal(await presenceOf(friend, host), 'online');
      await playUntil([await host.watch(table)], isFinished);
      await untilPresence(told, host, 'online');
    });

    it('stops at a block', async () => {
      const [anna, blocked, friend] = await server.guests(3);
      await befriend(anna, blocked);
      await befriend(anna, friend);
      await block(anna, blocked);
      const [untold, told] = [await blocked.connect(), await friend.connect()];
      await anna.connect();
      await untilPresence(told, anna, 'online');
      assert.deepEqual(await framesOf(untold, 'presence'), []);
    });
  });

  describe('an invitation', () => {
    const invitationsOf = (client) => listed(client, '/v1/invitations');

    it('arrives once, waits for somebody offline, and opens a private table', async () => {
      const { table, host } = await seatPeople(server, { people: 1 });
      const [online, offline] = await server.guests(2);
      const socket = await online.connect();
      const [sent] = await times(3, () => invite(host, table, online));
      assert.deepEqual(await framesOf(socket, 'invitation'), [
        { type: 'invitation', invitation: sent },
      ]);

      await invite(host, table, offline);
      assert.equal((await offline.get('/v1/me/unread')).invitations, 1);
      const [waiting] = await invitationsOf(offline);
      assert.deepEqual([waiting.sender.id, waiting.table.visibility], [host.id, 'private']);
      assert.equal((await offline.join(waiting.table)).id, table.id);
      assert.deepEqual(await invitationsOf(offline), []);
      await refused(invite(host, table, offline), 'already_seated');

      await host.at(table, 'leave');
      assert.deepEqual(await invitationsOf(online), []);
    });

    it('does not come back when somebody leaves or returns, and can be sent anew', async () => {
      const { table, clients } = await seatPeople(server, { people: 2 });
      const [host, sender] = clients;
      const guest = await server.guest();
      const socket = await guest.connect();
      const sent = [await invite(sender, table, guest)];
      await guest.join(table);
      await guest.at(table, 'leave');
      assert.deepEqual(await invitationsOf(guest), []);

      sent.push(await invite(sender, table, guest), await invite(host, table, guest));
      await sender.at(table, 'leave');
      await sender.join(table);
      const ids = (invitations) => invitations.map(({ id }) => id);
      assert.deepEqual(ids(await invitationsOf(guest)), [sent[2].id]);
      const frames = await framesOf(socket, 'invitation');
      assert.deepEqual(ids(frames.map(({ invitation }) => invitation)), ids(sent));
    });

    it('is declined or withdrawn by its two people alone', async () => {
      const { table, host } = await seatPeople(server, { people: 1 });
      const [guest, stranger] = await server.guests(2);
      const sockets = [await host.connect(), await guest.connect()];
      for (const remover of [guest, host]) {
        const { id } = await invite(host, table, guest);
        await stranger.delete(`/v1/invitations/${id}`);
        assert.equal((await invitationsOf(guest)).length, 1);
        await remover.delete(`/v1/invitations/${id}`);
        assert.deepEqual(await invitationsOf(guest), []);
        for (const socket of sockets)
          assert.deepEqual((await socket.next('invitations_removed')).invitations, [id]);
      }
    });

    it('needs a seat at an open table with room, and has a bound', async () => {
      const [outsider, guest] = await server.guests(2);
      const full = await seatPeople(server);
      const open = await seatPeople(server, { people: 1, visibility: 'public' });
      const ended = await finishGame(server, { people: 1 });
      await refused(invite(outsider, full.table, guest), 'table_not_found');
      await refused(invite(outsider, open.table, guest), 'not_seated');
      await refused(invite(full.host, full.table, guest), 'table_full');
      await refused(invite(ended.host, ended.table, guest), 'table_ended');
      await withCrowd(
        server,
        49,
        `INSERT INTO invitations (table_id, sender_id, recipient_id)
         SELECT '${open.table.id}', '${open.host.id}', id FROM crowd`,
      );
      await times(2, () => invite(open.host, open.table, guest));
      await refused(invite(open.host, open.table, outsider), 'too_many_invitations', /50/);
    });
  });

  describe('a block', () => {
    it('ends a friendship and invitations, and looks like an account that is gone', async () => {
      const [mine, theirs] = await times(2, () => seatPeople(server, { people: 1 }));
      const [anna, pest] = [mine.host, theirs.host];
      await befriend(anna, pest);
      await invite(anna, mine.table, pest);
      await invite(pest, theirs.table, anna);
      const socket = await pest.connect();
      await times(2, () => block(anna, pest));
      assert.equal((await framesOf(socket, 'friend_removed')).length, 1);
      for (const path of ['/v1/friends', '/v1/invitations'])
        for (const client of [anna, pest]) assert.deepEqual(await listed(client, path), []);
      assert.deepEqual(await listed(pest, '/v1/blocks'), []);
      assert.equal((await listed(anna, '/v1/blocks'))[0].user.id, pest.id);

      const { detail } = await refused(askFriend(pest, { id: randomUUID() }), 'user_not_found');
      for (const attempt of [() => askFriend(pest, anna), () => invite(pest, theirs.table, anna)])
        assert.equal((await refused(attempt(), 'user_not_found')).detail, detail);
      await refused(askFriend(anna, pest), 'user_blocked');
      await refused(invite(anna, mine.table, pest), 'user_blocked');

      await pest.delete(`/v1/blocks/${anna.id}`);
      await refused(askFriend(pest, anna), 'user_not_found');
      await anna.delete(`/v1/blocks/${pest.id}`);
      assert.equal((await askFriend(pest, anna)).status, 'pending');
    });

    it('wins over a request made at the same moment', async () => {
      await times(15, async () => {
        const [anna, pest] = await server.guests(2);
        await Promise.all([pest.request('PUT', `/v1/friends/${anna.id}`), block(anna, pest)]);
        assert.deepEqual(await friendsOf(anna), []);
      });
    });

    it('keeps the two apart in quick play, whoever comes first', async () => {
      const [anna, pest, other] = await server.guests(3);
      await block(anna, pest);
      const quick = async (client, target) =>
        (await client.post('/v1/tables/quick', { rules: { target, turn_seconds: 3600 } })).id;
      for (const [first, second, target] of [
        [anna, pest, 201],
        [pest, anna, 202],
      ]) {
        const tables = [await quick(first, target), await quick(second, target)];
        assert.notEqual(tables[0], tables[1]);
        assert.ok(tables.includes(await quick(other, target)));
      }
    });

    it('has a bound', async () => {
      const [anna, last, late] = await server.guests(3);
      await withCrowd(server, 4999, `INSERT INTO blocks SELECT '${anna.id}', id FROM crowd`);
      await times(2, () => block(anna, last));
      await refused(block(anna, late), 'too_many_blocks', /5000/);
    });
  });
});
