import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { isFinished, isMidTrick, playUntil } from './support/play.mjs';
import { assertKeptSecrets, cardsIn } from './support/secrecy.mjs';
import { useServer } from './support/server.mjs';
import { times } from './support/wait.mjs';

describe('quick play', { concurrency: true }, () => {
  const server = useServer();

  // Only the same rules are matched, so a target of its own keeps each test from the others.
  const quick = (client, target, rules) =>
    client.post('/v1/tables/quick', { rules: { target, turn_seconds: 3600, ...rules } });

  it('starts by itself, with bots in the empty seats', async () => {
    const guest = await server.guest();
    const table = await guest.post('/v1/tables/quick');
    assert.deepEqual([table.visibility, table.quick, table.you], ['public', true, 0]);
    const { seats } = await (await guest.watch(table)).until((view) => view.hand);
    assert.deepEqual(
      seats.map(({ bot }) => bot),
      [null, 'club', 'club', 'club'],
    );
  });

  it('gives one table to somebody who asks again, even at the same moment', async () => {
    const guest = await server.guest();
    const tables = await times(5, () => quick(guest, 201));
    assert.equal(new Set(tables.map(({ id }) => id)).size, 1);
  });

  it('makes a table that is on the disk, when the one that it found has no seat', async () => {
    const [host, guest] = await server.guests(2);
    const found = await quick(host, 209);
    await host.at(found, 'leave');
    await server.database.query(`
      CREATE TABLE commits (id uuid, synchronous text);
      CREATE FUNCTION note_commit() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO commits VALUES (NEW.id, current_setting('synchronous_commit')); RETURN NULL;
      END $$;
      CREATE TRIGGER note_commit AFTER INSERT ON tables FOR EACH ROW EXECUTE FUNCTION note_commit();
      UPDATE tables SET ended_at = NULL, attended = true WHERE id = '${found.id}';
      INSERT INTO seat_holds VALUES ('${guest.id}', '${found.id}', now() + interval '50 seconds')`);
    const { id } = await quick(guest, 209);
    assert.notEqual(id, found.id);
    const outcome = `SELECT synchronous, (SELECT count(*) FROM seat_holds WHERE person = '${guest.id}')
                     FROM commits WHERE id = '${id}'`;
    assert.equal(await server.database.query(outcome), 'on|0');
  });

  it('keeps different rules apart', async () => {
    const [one, other] = await server.guests(2);
    const lliure = await quick(one, 202);
    const obligada = await quick(other, 202, { variant: 'obligada' });
    assert.notEqual(obligada.id, lliure.id);
    assert.equal(obligada.rules.variant, 'obligada');
  });

  it('seats a crowd that comes at once in fours', async () => {
    const guests = await server.guests(24);
    const views = await Promise.all(guests.map((guest) => quick(guest, 203)));
    assert.equal(new Set(views.map(({ id }) => id)).size, 6);
    assert.equal(new Set(views.map(({ id, you }) => `${id} ${you}`)).size, 24);
    await Promise.all(
      guests.map(async (guest, at) => (await guest.watch(views[at])).until((view) => view.hand)),
    );
  });

  it("lets a newcomer take over a bot's seat from the next hand", async () => {
    const [first, newcomer] = await server.guests(2);
    const table = await quick(first, 301, {
      max_hands: 2,
      sant_vicenc: 'never',
      doubling: '2-3-4',
    });
    const early = await first.watch(table);
    await playUntil([early], isMidTrick);

    const view = await quick(newcomer, 301, table.rules);
    assert.equal(view.id, table.id);
    assert.deepEqual([view.seats[view.you].joining, view.seats[view.you].bot], [true, 'club']);
    assert.deepEqual(view.hand.cards, []);
    const late = await newcomer.watch(table);
    const problem = await refused(late.act('9o'), 'not_your_turn');
    assert.deepEqual(cardsIn(problem), []);

    await playUntil([early, late], isFinished);
    await late.assertEqualsFreshView();
    const record = await newcomer.get(`/v1/games/${table.id}`);
    assert.deepEqual(late.events('dealt')[0].cards, record.hands[1].deal[view.you]);
    const own = late.events('acted').filter(({ seat, by_bot }) => seat === view.you && !by_bot);
    assert.equal(cardsIn(own).length, 12);
    assertKeptSecrets(newcomer, record, early);
    assert.equal((await newcomer.get('/v1/me/games')).items[0].id, table.id);
  });
});
