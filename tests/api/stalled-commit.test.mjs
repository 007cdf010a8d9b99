import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import {
  anyAction,
  inStep,
  isFinished,
  isMidTrick,
  isMyTurn,
  playUntil,
  startGame,
  assertStallCostsNoTurn,
} from './support/play.mjs';
import { cardsIn } from './support/secrecy.mjs';
import { useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';
import { timeless } from './support/watch.mjs';

const LOCK_JOURNAL = 'LOCK TABLE journal IN EXCLUSIVE MODE';

describe('while a commit is stalled', () => {
  const server = useServer({ METRICS_TOKEN });

  /** Runs `during` once the player's action has reached the database and is stuck there. */
  async function whileStalled(player, action, during) {
    // Only a write to this table waits for its row, so whoever is blocked is that action.
    const lock = `SELECT FROM tables WHERE id = '${player.table.id}' FOR UPDATE`;
    let answer, isAnswered;
    await server.database.whileLocked(lock, async () => {
      answer = player.act(action).finally(() => (isAnswered = true));
      await server.database.untilBlocked();
      await during();
      await player.socket.ping();
      assert.ok(!isAnswered);
    });
    await answer;
  }

  it('nothing is announced, and reads and new watches show what is stored', async () => {
    const { table, players, spectator } = await startGame(server, { visibility: 'public' });
    const player = await playUntil(players, isMidTrick);
    const watches = [...players, spectator];
    await inStep(watches);
    const { seq } = player.view;
    const card = anyAction(player.view);

    await whileStalled(player, card, async () => {
      const look = async ({ client, socket, view }) => {
        assert.deepEqual(timeless(await client.view(table)), timeless(view));
        assert.deepEqual(timeless((await client.watch(table)).view), timeless(view));
        await socket.ping();
      };
      await Promise.all(watches.map(look));
      assert.deepEqual(
        watches.map(({ view }) => view.seq),
        [seq, seq, seq, seq, seq],
      );
      assert.ok(!cardsIn(spectator.client.received).includes(card));
    });
    await spectator.updateWith('acted', ({ action }) => action === card);
  });

  it("the hand's seed and the game's end wait for the last card", async () => {
    const { table, host, players } = await startGame(server, { rules: { max_hands: 1 } });
    const isLastCard = (view) =>
      isMyTurn(view) && view.hand.cards.length === 1 && view.hand.trick.length === 3;
    const player = await playUntil(players, isLastCard);

    await whileStalled(player, anyAction(player.view), async () => {
      assert.equal((await host.view(table)).hand.result, null);
      assert.deepEqual((await host.get(`/v1/games/${table.id}`)).hands, []);
      assert.deepEqual((await host.get('/v1/me/games')).items, []);
    });
    assert.ok(isFinished(player.view));
    assert.equal((await host.get('/v1/me/games')).items.length, 1);
  });

  it('a REST action is given up with 503, and is safe to send again', async () => {
    const { table, players, spectator } = await startGame(server);
    const { client } = await playUntil(players, isMyTurn);
    const declare = () => client.at(table, 'actions', { turn: 1, action: 'oros' });
    await server.database.whileLocked(LOCK_JOURNAL, () =>
      refused(declare(), 'database_unavailable'),
    );

    const { hand, seq } = await declare();
    assert.equal(hand.calls.length, 1);
    await spectator.until((view) => view.seq >= seq);
    assert.equal(spectator.events('acted').length, 1);
  });

  it('a join that waits takes no seat once its account is banned or deleted', async () => {
    const moderator = await server.staff('moderator');
    const [host, honest, banned, deleted] = await server.guests(4);
    const table = await host.post('/v1/tables');
    const join = (guest) => guest.post('/v1/tables/join', { code: table.code });
    const waiting = async () => (await scrape(server))['queue_depth{queue="table_requests"}'];

    const lock = `SELECT FROM tables WHERE id = '${table.id}' FOR UPDATE`;
    const answers = await server.database.whileLocked(lock, async () => {
      const first = join(honest);
      await server.database.untilBlocked();
      const late = [banned, deleted].map((guest) => refused(join(guest), 'session_ended'));
      await until(async () => (await waiting()) === 3);
      await Promise.all([
        moderator.post(`/v1/admin/users/${banned.id}/sanctions`, { kind: 'ban', reason: 'Spam' }),
        deleted.post('/v1/me/deletion'),
      ]);
      return [first, ...late];
    });

    const [{ seq }] = await Promise.all(answers);
    const view = await host.view(table);
    const seated = view.seats.flatMap(({ user }) => user?.id ?? []);
    assert.deepEqual([seated.sort(), view.seq], [[host.id, honest.id].sort(), seq]);
  });

  it('nobody runs out of time', async () => {
    await assertStallCostsNoTurn(server, (during) =>
      server.database.whileLocked(LOCK_JOURNAL, () => server.database.untilBlocked().then(during)),
    );
  });

  it('a write that is refused fails no other of the batch that gathers', async () => {
    const { database } = server;
    server.expectedErrors.add('statement_failed');
    const [first, bad, good] = await times(3, async () =>
      playUntil((await startGame(server, { people: 1 })).players, isMyTurn),
    );
    const act = (player) => player.act(anyAction(player.view));
    // A table whose write fails loads itself again, which raises its epoch.
    const epochOf = ({ table }) =>
      database.query(`SELECT epoch FROM tables WHERE id = '${table.id}'`);
    const epochs = await Promise.all([bad, good].map(epochOf));
    await database.query(
      `ALTER TABLE journal ADD CONSTRAINT bad CHECK (table_id <> '${bad.table.id}') NOT VALID`,
    );

    const answers = [];
    await whileStalled(first, anyAction(first.view), async () => {
      answers.push(act(good), act(bad));
      await until(async () => (await scrape(server))['queue_depth{queue="journal"}'] >= 2);
      await Promise.all([good, bad].map(({ socket }) => socket.ping()));
    });
    await answers[0];
    await until(async () => (await epochOf(bad)) !== epochs[0]);
    assert.equal(await epochOf(good), epochs[1]);
    await database.query('ALTER TABLE journal DROP CONSTRAINT bad');
    await answers[1];
  });
});
