import assert from 'node:assert/strict';
import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { ACTIONS, altered, anyPlay, FINISHED, FIRST_ACTION } from './support/offline.mjs';
import { handsIn, HEADER_BYTES, play, savedAfter, sealed } from './support/offline.mjs';
import { botifarra } from './support/program.mjs';
import { refereeGame, sorted } from './support/rules.mjs';
import { useServer } from './support/server.mjs';
import { times } from './support/wait.mjs';

const base64 = (save) => save.toString('base64');
const pathOf = (id) => `/v1/me/saves/${id}`;
const put = (client, id, save, fields) => client.put(pathOf(id), { data: base64(save), ...fields });
const remove = (client, { id, revision }) => client.delete(`${pathOf(id)}?revision=${revision}`);
const dataOf = async (client, id) => Buffer.from((await client.get(pathOf(id))).data, 'base64');
const listed = async (client, path) => (await client.pages(path, 40)).flat();
const upload = (client, save, fields) =>
  client.post('/v1/me/offline-games', { data: base64(save), ...fields });

describe('offline games at the server', () => {
  const server = useServer();

  describe('a saved game', () => {
    it('goes from one device to another, and to nobody else', async () => {
      const phone = await server.member();
      const tablet = await server.logIn(phone.credentials);
      const id = randomUUID();
      const stored = await put(phone, id.toUpperCase(), savedAfter(6), { device: 'Mòbil "1"' });
      assert.deepEqual(
        [stored.id, stored.device, stored.hand_number, stored.score, stored.finished],
        [id, 'Mòbil "1"', 1, [0, 0], false],
      );
      assert.deepEqual([stored.rules.variant, stored.bot_level], ['obligada', 'expert']);
      assert.deepEqual(await listed(tablet, '/v1/me/saves'), [stored]);
      assert.deepEqual(await tablet.get(pathOf(id)), { ...stored, data: base64(savedAfter(6)) });

      const next = await put(tablet, id, FINISHED, { revision: stored.revision });
      assert.deepEqual([next.score, next.finished, next.winner], [[2, 39], true, 1]);

      const stranger = await server.guest();
      await refused(stranger.get(pathOf(id)), 'save_not_found');
      await remove(stranger, next);
      await put(stranger, id, savedAfter(1));
      assert.deepEqual(await dataOf(phone, id), FINISHED);
    });

    it('is not overwritten or deleted by a device that has not seen it', async () => {
      const [client, id] = [await server.guest(), randomUUID()];
      const first = await put(client, id, savedAfter(1));
      const { revision } = await put(client, id, savedAfter(2), { revision: first.revision });
      const stale = { revision: first.revision };
      await refused(put(client, id, savedAfter(3), stale), 'save_conflict', new RegExp(revision));
      await refused(put(client, id, savedAfter(3)), 'save_conflict');
      await refused(remove(client, first), 'save_conflict');
      await refused(client.delete(pathOf(id)), 'invalid_request', /revision/);
      assert.deepEqual(await dataOf(client, id), savedAfter(2));
      await put(client, id, savedAfter(3), { revision });
      assert.deepEqual(await dataOf(client, id), savedAfter(3));
    });

    it('takes a retry as no conflict', async () => {
      const [client, id] = [await server.guest(), randomUUID()];
      const [first, ...again] = await times(4, () => put(client, id, savedAfter(1)));
      assert.deepEqual(again, [first, first, first]);
      const update = () => put(client, id, savedAfter(2), { revision: first.revision });
      assert.deepEqual(await update(), await update());
    });

    it('has one winner when devices write at once', async () => {
      const [client, id] = [await server.guest(), randomUUID()];
      for (let round = 0, revision; round < 2; round++) {
        const saves = [1, 2, 3, 4, 5, 6].map((n) => savedAfter(10 * round + n));
        const answers = await Promise.all(
          saves.map((save) => put(client, id, save, { revision }).catch((error) => error.problem)),
        );
        const winner = answers.findIndex((each) => each.revision);
        assert.equal(answers.filter((each) => each.code === 'save_conflict').length, 5);
        assert.deepEqual(await dataOf(client, id), saves[winner]);
        revision = answers[winner].revision;
      }
    });

    it('stays deleted until a device asks to bring it back', async () => {
      const [client, id] = [await server.guest(), randomUUID()];
      const first = await put(client, id, savedAfter(1));
      const stale = { revision: first.revision };
      await remove(client, first);
      await remove(client, first);
      await refused(put(client, id, savedAfter(2), stale), 'save_deleted');
      await put(client, id, savedAfter(2));
      await refused(put(client, id, savedAfter(3), stale), 'save_conflict');
    });

    it('is read in any kind of base64', async () => {
      const client = await server.guest();
      const save = altered(FINISHED, { 15: 0xfb, 16: 0xff });
      assert.match(base64(save), /\+\/.*=$/);
      for (const data of [
        save.toString('base64url'),
        `${base64(save).replace(/.{76}/g, '$&\r\n')}\n`,
      ]) {
        const { id } = await client.put(pathOf(randomUUID()), { data });
        assert.equal((await client.get(pathOf(id))).data, base64(save));
      }
    });

    it('is refused, with the cause, unless it can be restored', async () => {
      const [client, id] = [await server.guest(), randomUUID()];
      const { revision } = await put(client, id, savedAfter(1));
      for (const [data, code, cause] of [
        ['no és base64', 'save_damaged', /not base64/],
        ['{"cards": []}', 'save_damaged', /not base64/],
        ['', 'save_damaged', /not a saved game/],
        [base64(FINISHED.subarray(0, 100)), 'save_damaged', /cut short/],
        [base64(altered(FINISHED, { 4: 3 })), 'save_too_new', /newer/],
        [base64(altered(FINISHED, { 11: 30 })), 'save_illegal', /rules/],
        [base64(Buffer.alloc(32768)), 'save_damaged', /not a saved game/],
        [base64(Buffer.alloc(32769)), 'too_large', /32768 bytes/],
      ]) {
        await refused(client.put(pathOf(id), { data, revision }), code, cause);
      }
      assert.deepEqual(await dataOf(client, id), savedAfter(1));
    });

    it('is one of at most 100', async () => {
      const client = await server.guest();
      const create = () => put(client, randomUUID(), savedAfter(1));
      const answers = await times(104, () => create().catch((error) => error.problem));
      assert.equal(answers.filter((each) => each.code === 'too_many_saves').length, 4);
      const saves = await listed(client, '/v1/me/saves');
      assert.deepEqual(
        sorted(saves.map((each) => each.id)),
        sorted(answers.flatMap((each) => each.id ?? [])),
      );
      await put(client, saves[0].id, savedAfter(2), { revision: saves[0].revision });
      await remove(client, saves[1]);
      await create();
    });
  });

  describe('an uploaded game', () => {
    it('goes from the terminal to the history, as offline and unrated, with its record', async () => {
      const file = join(server.folder, 'played.save');
      const { stdout } = await play(server.folder, ['--save', file, '--target', '31']).finish(
        anyPlay(600),
      );
      const score = /(\d+) to (\d+).\n$/.exec(stdout).slice(1).map(Number);
      const client = await server.member();
      const game = await upload(client, readFileSync(file));
      assert.deepEqual([game.score, game.repeated], [score, false]);

      const [item] = await listed(client, '/v1/me/games');
      assert.deepEqual(
        [item.id, item.you, item.score, item.winner, item.offline, item.rated],
        [game.id, 0, score, game.winner, true, false],
      );
      const record = await client.get(`/v1/games/${game.id}`);
      refereeGame(record);
      assert.deepEqual(
        record.hands.map(({ deal, calls, tricks }) => [
          deal.map(sorted),
          [...calls.map((each) => each.action), ...tricks.flat().map((each) => each.card)],
        ]),
        handsIn(readFileSync(file)).map(({ deal, actions }) => [deal.map(sorted), actions]),
      );
      const verified = await botifarra(['verify', '-']).finish(JSON.stringify(record));
      assert.equal(verified.status, 0, verified.stderr);
      await refused((await server.guest()).get(`/v1/games/${game.id}`), 'game_not_found');
    });

    it('is stored once for each account', async () => {
      const [client, other] = await server.guests(2);
      const answers = await times(5, () => upload(client, FINISHED));
      assert.equal(answers.filter((each) => !each.repeated).length, 1);
      assert.deepEqual(
        (await listed(client, '/v1/me/games')).map((each) => each.id),
        [...new Set(answers.map((each) => each.id))],
      );
      assert.equal((await upload(other, FINISHED)).repeated, false);
    });

    it("is in the account's export, with the hash that tells a repeat", async () => {
      const client = await server.guest();
      const { id } = await upload(client, FINISHED);
      assert.deepEqual((await client.get('/v1/me/export')).offline_uploads, [
        { game: id, sha256: createHash('sha256').update(FINISHED).digest('hex') },
      ]);
    });

    it('is refused if it breaks a rule, naming the action', async () => {
      const client = await server.guest();
      const swap = (at, action) => altered(FINISHED, { [at]: ACTIONS.indexOf(action) });
      const secondHand = FIRST_ACTION + 52;
      const oneDealMore = [FINISHED.subarray(0, -4), FINISHED.subarray(HEADER_BYTES, FIRST_ACTION)];
      for (const [save, cause, reason] of [
        [swap(FIRST_ACTION + 2, 'recontro'), /hand 1, action 3: recontro by seat 0/, 'not_offered'],
        [swap(FIRST_ACTION + 5, '9o'), /hand 1, action 6: 9o by seat 3/, 'not_in_hand'],
        [swap(FIRST_ACTION + 6, '2c'), /hand 1, action 7: 2c by seat 0/, 'must_follow_suit'],
        [swap(FIRST_ACTION + 6, '1o'), /hand 1, action 7: 1o by seat 0/, 'must_play_lowest'],
        [
          altered(FINISHED, { [secondHand + 12]: 200 }),
          /hand 2, action 1: the byte 200/,
          'not_offered',
        ],
        [altered(FINISHED, { [secondHand]: 0 }), /hand 2: the deal/],
        [sealed(Buffer.concat(oneDealMore)), /after hand 3 ended the game/],
      ]) {
        assert.equal((await refused(upload(client, save), 'save_illegal', cause)).reason, reason);
      }
      await refused(upload(client, savedAfter(9)), 'save_unfinished', /after action 9 of hand 1/);
      await refused(upload(client, savedAfter(52)), 'save_unfinished', /at 0 to 5/);
      assert.deepEqual(await listed(client, '/v1/me/games'), []);
    });

    it("is dated by the device's clock, but never in the future", async () => {
      const dated = async (time) => {
        const client = await server.guest();
        await upload(client, FINISHED, { finished_at: time });
        return (await listed(client, '/v1/me/games'))[0].finished_at;
      };
      assert.equal(await dated('2024-02-29T21:30:05.250+01:00'), '2024-02-29T20:30:05.000Z');
      assert.equal(await dated('2024-02-29T21:30:05Z'), '2024-02-29T21:30:05.000Z');
      assert.ok(Date.parse(await dated('2999-01-01T00:00:00Z')) <= Date.now());
      for (const time of [
        'yesterday',
        '2023-02-29T00:00:00Z',
        '2024-01-01T00:00:00',
        '0001-01-01T00:00:00Z',
      ]) {
        await refused(dated(time), 'invalid_request', /finished_at/);
      }
    });
  });

  it("joins a guest's to an account's, losing nothing and doubling nothing", async () => {
    const [guest, account] = [await server.guest(), await server.member()];
    const [own, same, clashing] = [randomUUID(), randomUUID(), randomUUID()];
    await put(guest, own, savedAfter(1));
    await put(guest, same, savedAfter(2));
    await put(account, same, savedAfter(2));
    await put(guest, clashing, savedAfter(3));
    await put(account, clashing, savedAfter(4));
    const another = altered(FINISHED, { 11: 32 });
    await upload(guest, FINISHED);
    const games = [await upload(account, FINISHED), await upload(guest, another)];

    await guest.post('/v1/auth/login', account.credentials);
    const { saves } = await account.get('/v1/me/export');
    assert.deepEqual(
      saves.map((each) => each.data),
      [1, 2, 3, 4].map((n) => base64(savedAfter(n))),
    );
    assert.deepEqual([saves[0].id, saves[1].id, saves[3].id], [own, same, clashing]);
    const ids = (items) => sorted(items.map((each) => each.id));
    assert.deepEqual(ids(await listed(account, '/v1/me/games')), ids(games));
    assert.equal((await upload(account, another)).repeated, true);
  });

  it('refuses a merge that would make over 100, and loses none', async () => {
    const [guest, account] = [await server.guest(), await server.member()];
    await put(account, randomUUID(), savedAfter(1));
    await server.database.query(`
      INSERT INTO saves (user_id, id, data, summary)
      SELECT user_id, gen_random_uuid(), data, summary FROM saves, generate_series(1, 98)
      WHERE user_id = '${account.id}'`);
    const [spare] = await times(2, () => put(guest, randomUUID(), savedAfter(2)));
    const merge = () => guest.post('/v1/auth/login', account.credentials);
    await refused(merge(), 'too_many_saves', /over 100 saved games/);
    await remove(guest, spare);
    await merge();
    assert.equal((await listed(account, '/v1/me/saves')).length, 100);
  });

  it('deletes them with the account', async () => {
    const client = await server.guest();
    const save = await put(client, randomUUID(), FINISHED);
    const game = await upload(client, FINISHED);
    const count = () =>
      server.database.query(`SELECT (SELECT count(*) FROM saves WHERE id = '${save.id}')
                                  + (SELECT count(*) FROM tables WHERE id = '${game.id}')`);
    assert.equal(Number(await count()), 2);
    await client.post('/v1/me/deletion');
    assert.equal(Number(await count()), 0);
  });
});
