import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { Client, refused } from './support/client.mjs';
import { commitWhenAwaited, raceToWrite } from './support/locks.mjs';
import { longGame, savedAfter } from './support/offline.mjs';
import { useServer } from './support/server.mjs';
import { askFriend, block, invite, withCrowd } from './support/social.mjs';

describe('a stated limit', () => {
  const server = useServer();
  const count = async (from) => Number(await server.database.query(`SELECT count(*) FROM ${from}`));
  const merge = async (guest, { credentials }) =>
    new Client(server, await guest.post('/v1/auth/login', credentials));

  /** Races the actions for a last place, which exactly one must get. */
  async function assertOneWins(table, code, actions) {
    assert.deepEqual((await raceToWrite(server, table, actions)).sort(), [code, 'ok'].sort());
  }

  const giveFriends = ({ id }, many) =>
    withCrowd(
      server,
      many,
      `INSERT INTO friendships (low_id, high_id, asked_by, accepted_at)
       SELECT least(id, '${id}'), greatest(id, '${id}'), id, now() FROM crowd`,
    );

  const giveInvitations = ({ id }, table, many) =>
    withCrowd(
      server,
      many,
      `INSERT INTO invitations (table_id, sender_id, recipient_id)
       SELECT '${table.id}', '${id}', id FROM crowd`,
    );

  const giveConsents = ({ id }) =>
    server.database.query(`INSERT INTO consents (user_id, kind, value)
      SELECT '${id}', 'ads', 'true' FROM generate_series(1, 100)`);

  describe('holds when two requests race for the last place, and a repeat needs none:', () => {
    it('saved games', async () => {
      const guest = await server.guest();
      await server.database.query(`INSERT INTO saves (user_id, id, data, summary)
        SELECT '${guest.id}', gen_random_uuid(), '', '{}' FROM generate_series(1, 99)`);
      const data = savedAfter(1).toString('base64');
      const actions = [randomUUID(), randomUUID()].map(
        (id) => () => guest.put(`/v1/me/saves/${id}`, { data }),
      );
      await assertOneWins('saves', 'too_many_saves', actions);
      await Promise.any(actions.map((again) => again()));
      assert.equal(await count(`saves WHERE user_id = '${guest.id}'`), 100);
    });

    it('friends', async () => {
      const [me, ...others] = await server.guests(3);
      await giveFriends(me, 999);
      for (const other of others) await askFriend(me, other);
      const actions = others.map((other) => () => askFriend(other, me));
      await assertOneWins('friendships', 'too_many_friends', actions);
      await Promise.any(actions.map((again) => again()));
      assert.equal(await count(`friends_of('${me.id}')`), 1000);
    });

    it('blocks', async () => {
      const [me, ...others] = await server.guests(3);
      await withCrowd(server, 4999, `INSERT INTO blocks SELECT '${me.id}', id FROM crowd`);
      const actions = others.map((other) => () => block(me, other));
      await assertOneWins('blocks', 'too_many_blocks', actions);
      await Promise.any(actions.map((again) => again()));
      assert.equal(await count(`blocks WHERE user_id = '${me.id}'`), 5000);
    });

    it('invitations', async () => {
      const [me, ...others] = await server.guests(3);
      const table = await me.post('/v1/tables');
      await giveInvitations(me, table, 49);
      const actions = others.map((other) => () => invite(me, table, other));
      await assertOneWins('invitations', 'too_many_invitations', actions);
      await Promise.any(actions.map((again) => again()));
      assert.equal(await count(`invitations WHERE sender_id = '${me.id}'`), 50);
    });

    it('reviews that wait', async () => {
      const me = await server.guest();
      const { id } = await me.post('/v1/me/offline-games', { data: longGame(2) });
      // All are claimed by a node that never ends them, so the queue does not move.
      await server.database.query(`ALTER TABLE reviews ALTER claimed_until SET DEFAULT 'infinity';
        INSERT INTO reviews (table_id, hand) SELECT '${id}', generate_series(101, 355)`);
      const actions = [1, 2].map((hand) => () => me.post(`/v1/games/${id}/hands/${hand}/review`));
      await assertOneWins('reviews', 'busy', actions);
      await Promise.any(actions.map((again) => again()));
      assert.equal(await count('reviews'), 256);
    });

    it('logins', async () => {
      const member = await server.member();
      await server.database.query(`INSERT INTO sessions (user_id)
        SELECT '${member.id}' FROM generate_series(1, 48)`);
      const logIn = () => server.logIn(member.credentials);
      assert.deepEqual(await raceToWrite(server, 'sessions', [logIn, logIn]), ['ok', 'ok']);
      assert.equal(await count(`sessions WHERE user_id = '${member.id}'`), 50);
    });

    it('consents', async () => {
      const guest = await server.guest();
      await giveConsents(guest);
      const withdraw = () => guest.patch('/v1/me/consents', { ads: false });
      assert.deepEqual(await raceToWrite(server, 'consents', [withdraw, withdraw]), ['ok', 'ok']);
      const own = `consents WHERE user_id = '${guest.id}'`;
      assert.deepEqual([await count(own), await count(`${own} AND value = 'false'`)], [100, 1]);
    });
  });

  describe('holds through a merge:', () => {
    it('consents, of which the newest stays in force', async () => {
      const [guest, member] = [await server.guest(), await server.member()];
      await Promise.all([guest, member].map(giveConsents));
      await guest.patch('/v1/me/consents', { ads: false });
      const { login } = await merge(guest, member);
      assert.equal(login.user.consents.ads, false);
      assert.equal(await count(`consents WHERE user_id = '${member.id}'`), 100);
    });

    it('invitations to a table at which both sat', async () => {
      const [guest, member] = [await server.guest(), await server.member()];
      const table = await member.post('/v1/tables');
      await guest.join(table);
      for (const sender of [guest, member]) await giveInvitations(sender, table, 50);
      await merge(guest, member);
      assert.equal(await count(`invitations WHERE table_id = '${table.id}'`), 50);
      await refused(invite(member, table, await server.guest()), 'too_many_invitations');
    });

    it('the friends of a third person, who is accepting another just then', async () => {
      const [[guest, popular, other], member] = [await server.guests(3), await server.member()];
      await giveFriends(popular, 999);
      await askFriend(guest, popular);
      await askFriend(popular, member);
      await askFriend(other, popular);
      const accepting = `SELECT befriend('${popular.id}', '${other.id}')`;
      await commitWhenAwaited(server, accepting, () => merge(guest, member));
      assert.equal(await count(`friends_of('${popular.id}')`), 1000);
    });
  });
});
