import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { seatPeople } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import {
  askFriend,
  befriend,
  block,
  chatAt,
  chatWith,
  framesOf,
  GENERAL,
  history,
  invite,
  listed,
  say,
  texts,
  withCrowd,
} from './support/social.mjs';
import { times, until } from './support/wait.mjs';

describe('what friends and chat store', () => {
  const server = useServer({ RATE_LIMITS: 'on' });

  const merge = (guest, account) => guest.post('/v1/auth/login', account.credentials);
  const idsIn = async (client, path) =>
    (await listed(client, path)).map((item) => item.user.id).sort();

  it('is exported, but for who has blocked the person, and deleted with them', async () => {
    const { table, host } = await seatPeople(server, { people: 1 });
    const [friend, blocked, blocker] = await server.guests(3);
    await befriend(host, friend);
    await block(host, blocked);
    await block(blocker, host);
    await invite(host, table, friend);
    const sent = [
      await say(host, GENERAL, '"A tots", \\ i\nmés'),
      await say(host, chatAt(table), 'A la taula'),
      await say(friend, chatWith(host), 'A tu'),
    ];
    const mark = await host.put(`${chatWith(friend)}/read-mark`, { seq: 1 });
    const { social: part } = await host.get('/v1/me/export');
    assert.deepEqual([part.messages, part.read_marks], [sent, [mark]]);
    assert.deepEqual(
      [part.friends[0].user.id, part.blocks[0].user.id, part.invitations[0].recipient.id],
      [friend.id, blocked.id, friend.id],
    );
    assert.deepEqual(part.conversations, [
      { user: sent[2].sender, last_message_at: sent[2].created_at },
    ]);
    assert.ok(!JSON.stringify(part).includes(blocker.id));

    await host.post('/v1/me/deletion');
    for (const path of ['/v1/friends', '/v1/invitations', '/v1/conversations', '/v1/chat/messages'])
      assert.deepEqual(await listed(friend, path), []);
    assert.deepEqual(await listed(blocker, '/v1/blocks'), []);
  });

  it('tells friends and invitees of a deletion, and of a merge', async () => {
    const { table, host } = await seatPeople(server, { people: 1 });
    const [friend, asked, stranger, guest] = await server.guests(4);
    await befriend(host, friend);
    await askFriend(host, asked);
    const invitation = await invite(host, table, asked);
    await befriend(guest, friend);
    const sockets = await Promise.all([friend, asked, stranger].map((one) => one.connect()));

    await host.post('/v1/me/deletion');
    for (const socket of sockets.slice(0, 2))
      assert.equal((await socket.next('friend_removed')).user.id, host.id);
    assert.deepEqual((await sockets[1].next('invitations_removed')).invitations, [invitation.id]);
    await merge(guest, await server.member());
    await sockets[0].next('missed');
    for (const type of ['friend_removed', 'invitations_removed', 'missed'])
      assert.deepEqual(await framesOf(sockets[2], type), []);
  });

  const link = (person, askedBy, acceptedAt) =>
    `INSERT INTO friendships SELECT least(id, '${person}'), greatest(id, '${person}'), ${askedBy},
       now(), ${acceptedAt} FROM crowd`;
  for (const [most, things, code, fill] of [
    [5000, 'blocks', 'blocks', (id) => `INSERT INTO blocks SELECT '${id}', id FROM crowd`],
    [1000, 'friends', 'friends', (id) => link(id, 'id', 'now()')],
    [200, 'unanswered requests', 'friend_requests', (id) => link(id, `'${id}'`, null)],
    [1000, 'requests to answer', 'friend_requests', (id) => link(id, 'id', null)],
  ]) {
    it(`refuses a merge that would make over ${most} ${things}`, async () => {
      const [account, one, other] = [await server.member(), ...(await server.guests(2))];
      await withCrowd(server, most - 1, fill(account.id));
      for (const guest of [one, other]) await withCrowd(server, 1, fill(guest.id));
      await merge(one, account);
      await refused(merge(other, account), `too_many_${code}`, new RegExp(`${most} ${things}`));
      const { social } = await other.get('/v1/me/export');
      assert.equal(social.friends.length + social.blocks.length, 1);
    });
  }

  it('leaves crossing requests unanswered if a merge would give the other too many friends', async () => {
    const [account, guest, full] = [await server.member(), ...(await server.guests(2))];
    await askFriend(guest, full);
    await askFriend(full, account);
    await withCrowd(server, 1000, link(full.id, 'id', 'now()'));
    await merge(guest, account);
    assert.deepEqual(await idsIn(account, '/v1/friends?status=pending'), [full.id]);
  });

  it('merges friends with no duplicate or self, and a block wins', async () => {
    const account = await server.member();
    const [guest, shared, own, crossing, pest, blocker] = await server.guests(6);
    for (const other of [account, shared, own]) await befriend(guest, other);
    for (const other of [shared, pest, blocker]) await befriend(account, other);
    await askFriend(guest, crossing);
    await askFriend(crossing, account);
    await block(guest, pest);
    await block(blocker, guest);
    const table = await own.post('/v1/tables');
    await invite(own, table, guest);
    await invite(pest, await pest.post('/v1/tables'), account);

    await merge(guest, account);
    assert.deepEqual(
      await idsIn(account, '/v1/friends?status=friends'),
      [shared.id, own.id, crossing.id].sort(),
    );
    assert.deepEqual(await idsIn(account, '/v1/friends?status=pending'), []);
    assert.deepEqual(await idsIn(account, '/v1/blocks'), [pest.id]);
    await refused(say(account, chatWith(blocker), 'Soc un altre'), 'user_not_found');
    assert.deepEqual(
      (await listed(account, '/v1/invitations')).map((item) => item.table.id),
      [table.id],
    );
  });

  it('lets no request slip past a block that a merge is bringing', async () => {
    const account = await server.member();
    const [guest, pest] = await server.guests(2);
    await block(guest, pest);
    const waiters = () => server.database.query('SELECT count(*) FROM pg_locks WHERE NOT granted');
    let merged, asked, answer;
    // The guest's own block is deleted last, so this stops the merge just short of its commit.
    await server.database.whileLocked(
      `SELECT FROM blocks WHERE user_id = '${guest.id}' FOR UPDATE`,
      async () => {
        merged = merge(guest, account);
        await server.database.untilBlocked();
        asked = pest.request('PUT', `/v1/friends/${account.id}`).then((reply) => (answer = reply));
        await until(async () => answer || (await waiters()) === '2');
      },
    );
    await Promise.all([merged, asked]);
    assert.equal(answer.body.code, 'user_not_found');
    assert.deepEqual(await listed(account, '/v1/friends'), []);
  });

  it('merges conversations, and loses nothing that was unread', async () => {
    const account = await server.member();
    const [guest, both, behind, only] = await server.guests(4);
    const read = (client, other) => client.put(`${chatWith(other)}/read-mark`, { seq: 1 });
    await say(guest, chatWith(account), 'A mi mateix');
    await block(guest, account);
    for (const other of [both, behind]) await say(other, chatWith(account), 'vell');
    await read(account, both);
    for (const other of [both, behind, only]) {
      await say(other, chatWith(guest), 'llegit');
      await read(guest, other);
      await say(other, chatWith(guest), 'nou');
    }
    await say(guest, chatWith(both), 'resposta');
    await say(guest, GENERAL, 'A tots');

    await merge(guest, account);
    await say(account, chatWith(both), 'després');
    assert.deepEqual(texts(await history(both, chatWith(account))).reverse(), [
      'vell',
      'llegit',
      'nou',
      'resposta',
      'després',
    ]);
    assert.deepEqual(
      (await listed(account, '/v1/conversations')).map(({ user, unread }) => [user.id, unread]),
      [
        [both.id, 1],
        [only.id, 1],
        [behind.id, 3],
      ],
    );
    assert.equal((await both.get('/v1/me/unread')).messages, 2);
    assert.equal((await history(both, GENERAL))[0].sender.id, account.id);
    assert.deepEqual(await listed(account, '/v1/blocks'), []);
  });

  it('is counted as unread for somebody with thousands of conversations and blocks', async () => {
    const busy = await server.guest();
    await withCrowd(server, 5000, `INSERT INTO blocks SELECT '${busy.id}', id FROM crowd`);
    await withCrowd(
      server,
      3000,
      `INSERT INTO messages (id, sender_id, recipient_id, text)
       SELECT gen_random_uuid(), id, '${busy.id}', 'Ei' FROM crowd`,
    );
    assert.equal((await busy.get('/v1/me/unread')).messages, 3000);
    const { items } = await busy.get('/v1/conversations?unread=true&limit=100');
    assert.deepEqual(
      items.map(({ unread }) => unread),
      Array(100).fill(1),
    );
  });

  it('holds up no other request while messages to general chat wait their turn', async () => {
    const [writer, other] = await server.guests(2);
    let waiting;
    await server.database.whileLocked(
      `INSERT INTO messages (id, sender_id, text) VALUES (gen_random_uuid(), '${writer.id}', 'lent')`,
      async () => {
        waiting = times(8, () => say(writer, GENERAL, 'Espero'));
        await server.database.untilBlocked();
        assert.equal((await say(other, chatWith(writer), 'Passo')).text, 'Passo');
      },
    );
    assert.deepEqual(texts(await waiting), Array(8).fill('Espero'));
  });

  it('is not flooded by one sender', async () => {
    const [flooder, victim] = await server.guests(2);
    const replies = await times(100, () =>
      flooder.request('POST', `${chatWith(victim)}/messages`, { body: { text: 'Ei' } }),
    );
    const stored = replies.filter(({ status }) => status === 201).length;
    assert.ok(stored >= 30 && replies.some(({ body }) => body.code === 'rate_limited'));
    assert.equal((await victim.get('/v1/me/unread')).messages, stored);
  });

  it('outlives a restart, but for old chat and spent invitations', async () => {
    const { table, host } = await seatPeople(server, { people: 1 });
    const [other, joined] = await server.guests(2);
    for (const guest of [other, joined]) await invite(host, table, guest);
    await joined.join(table);
    const chats = [GENERAL, chatAt(table), chatWith(other)];
    for (const chat of chats)
      for (const days of [366, 364, 31, 29]) await say(host, chat, `${days}`);
    const query = (sql) => server.database.query(`${sql} WHERE sender_id = '${host.id}'`);
    await query(`UPDATE messages SET created_at = now() - text::integer * interval '1 day'`);

    await server.stop();
    await server.start();
    await until(async () => (await query('SELECT count(*) FROM messages')) !== '12');
    await until(async () => (await query('SELECT recipient_id FROM invitations')) === other.id);
    const kept = [];
    for (const chat of chats) {
      const own = (await history(host, chat)).filter(({ sender }) => sender.id === host.id);
      kept.push(texts(own).join());
    }
    assert.deepEqual(kept, ['29', '29', '29,31,364']);
  });
});
