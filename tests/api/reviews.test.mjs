import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { FINISHED, handsIn } from './support/offline.mjs';
import { anyAction, finishGame, playUntil, startGame } from './support/play.mjs';
import { whenReviewed } from './support/reviews.mjs';
import { useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

const pathOf = (game, hand = 1) => `/v1/games/${game.id}/hands/${hand}/review`;
const upload = (client) =>
  client.post('/v1/me/offline-games', { data: FINISHED.toString('base64') });

const MISTAKES = '/v1/me/progress/mistakes';
const CLAIMS = 'NEW.attempts_left < OLD.attempts_left';

/** Runs `during` while the reviewer's updates of one kind pass through a trigger with this body. */
async function alteringUpdates(server, condition, body, during) {
  await server.database.query(`
    CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN ${body}; END';
    CREATE TRIGGER meddle BEFORE UPDATE ON reviews
    FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION meddle()`);
  try {
    await during();
  } finally {
    await server.database.query('DROP FUNCTION meddle CASCADE');
  }
}

const losingUpdates = (server, condition, during) =>
  alteringUpdates(server, condition, 'RETURN NULL', during);
const withNoReviewer = (server, during) => losingUpdates(server, CLAIMS, during);

function assertHindsightAddsUp({ decisions, hindsight_from: from }, finalPoints) {
  assert.ok(decisions.slice(0, from).every(({ hindsight }) => hindsight === null));
  assert.ok(from <= decisions.length - 32, 'the last eight tricks are well within the cap');
  let team0 = finalPoints[0];
  for (const { seat, hindsight } of decisions.slice(from).reverse()) {
    const asSeen = (points) => (seat % 2 ? 72 - points : points);
    assert.equal(hindsight.points, asSeen(team0));
    assert.ok(hindsight.best_points >= hindsight.points);
    team0 = asSeen(hindsight.best_points);
  }
}

/** The player sat at seat 0, and only the game's second hand has been reviewed. */
async function assertOffersMistakes(player, game, decisions) {
  const { kinds } = await until(async () => {
    const found = await player.get(MISTAKES, { 'accept-language': 'en' });
    return found.hands === 1 && found;
  });
  const own = decisions.filter(({ seat, verdict }) => seat === 0 && verdict === 'mistake');
  const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);
  assert.ok(own.length > 0 && kinds.length < 5);
  assert.equal(sum(kinds, 'count'), own.length);
  assert.ok(Math.abs(sum(kinds, 'cost') - sum(own, 'cost')) < 0.001);
  assert.deepEqual(
    kinds,
    kinds.slice().sort((a, b) => b.cost - a.cost),
  );
  assert.match(kinds[0].text, /^[A-Z][a-z]+ /);

  const [{ hand, decision, cost }] = kinds[0].positions;
  const path = `/v1/games/${game.id}/hands/${hand}/decisions`;
  const { position, action, advice } = await player.get(`${path}/${decision}`);
  const made = decisions[decision];
  assert.deepEqual([action, advice.choice, cost], [made.action, made.choice, made.cost]);
  const stillHeld = decisions.slice(decision).filter(({ seat, trick }) => seat === 0 && trick);
  assert.deepEqual(position.cards.slice().sort(), stillHeld.map((move) => move.action).sort());
  assert.deepEqual(
    [...position.calls, ...position.tricks.flat(), ...position.trick].map(
      (move) => move.action ?? move.card,
    ),
    decisions.slice(0, decision).map((move) => move.action),
  );
  await refused(player.get(`${path}/55`), 'hand_not_found', /^decision: /);
}

describe('a review', () => {
  const server = useServer();

  it('of a hand agrees with its hints and its record, while the game goes on', async () => {
    const rules = { variant: 'obligada', target: 301 };
    const { table, host, players, spectator } = await startGame(server, { people: 2, rules });
    const path = pathOf(table);
    await refused(host.post(path), 'hand_not_found');
    let hint;
    await playUntil(
      players,
      (view) => view.hand.number === 2,
      async (player) => {
        if (player.view.phase === 'playing' && player.view.turn.legal.length > 1)
          hint ??= await player.client.get(`/v1/tables/${table.id}/hint`);
        await player.act(anyAction(player.view));
      },
    );
    await refused(host.get(path), 'review_not_found');
    await refused(host.get(`/v1/games/${table.id}/hands/2/decisions/0`), 'hand_not_found');
    await refused(host.post(pathOf(table, 2)), 'hand_not_found', /hand 2 has not been scored/);
    assert.deepEqual(await host.post(path), { game: table.id, hand: 1, you: 0, status: 'pending' });

    const review = await whenReviewed(host, path);
    const [hand] = (await host.get(`/v1/games/${table.id}`)).hands;
    assert.deepEqual(
      review.decisions.map(({ seat, action, by_bot }) => [seat, action, by_bot]),
      [...hand.calls, ...hand.tricks.flat()].map((move) => [
        move.seat,
        move.action ?? move.card,
        move.seat > 1,
      ]),
    );
    const { action, choice, reasons } = review.decisions[hint.turn - 1];
    const hinted = hint.options.find((option) => option.action === action).reasons;
    const onItsSide = hinted.filter(({ in_favour }) => in_favour === (action === choice));
    assert.deepEqual(reasons, onItsSide.slice(0, 3));
    for (const decision of review.decisions)
      assert.equal(decision.reasons.length > 0, decision.verdict !== 'forced');
    const again = await host.get(`/v1/games/${table.id}/hands/1/decisions/${hint.turn - 1}`);
    assert.deepEqual([again.action, again.advice.options], [action, hint.options]);
    assert.deepEqual(await host.get(MISTAKES), { hands: 0, kinds: [] }, 'the game is not over');
    for (const option of hint.options) delete option.reasons;
    assert.deepEqual(review.decisions[hint.turn - 1].options, hint.options);
    assertHindsightAddsUp(review, hand.points);

    assert.deepEqual(await players[1].client.post(path), { ...review, you: 1 });
    await refused(spectator.client.get(path), 'game_not_found');
    await refused(spectator.client.post(path), 'game_not_found');
    await refused(
      spectator.client.get(`/v1/games/${table.id}/hands/1/decisions/0`),
      'game_not_found',
    );
    const seen = await spectator.client.get(`${path}?code=${table.code}`);
    assert.deepEqual(seen, { ...review, you: null });
  });

  it('of an uploaded game outlives a crash, a stop and a merge, and goes with its player', async () => {
    const guest = await server.guest();
    const game = await upload(guest);
    const path = pathOf(game, 2);
    const row = (what) =>
      server.database.query(`SELECT ${what} FROM reviews WHERE table_id = '${game.id}'`);
    const untilClaimed = () => until(async () => (await row('claimed_until > now()')) === 't');
    await losingUpdates(server, 'NEW.findings IS NOT NULL', async () => {
      await guest.post(path);
      await untilClaimed();
      await server.stop('SIGKILL');
      await server.start();
    });
    await server.database.query('UPDATE reviews SET claimed_until = now(), attempts_left = 2');
    await until(async () => (await row('attempts_left')) === '1');
    await server.stop();
    await server.start();

    const { credentials } = await server.member();
    const member = Object.assign(guest, { login: await guest.post('/v1/auth/login', credentials) });
    const review = await whenReviewed(member, path, { 'accept-language': 'en' });
    assert.equal(await row('attempts_left'), '1', 'a clean stop uses up no try');
    const { decisions, costliest } = review;
    assert.deepEqual(
      decisions.map(({ action }) => action),
      handsIn(FINISHED)[1].actions,
    );
    assert.ok(costliest.length > 0, 'its player took the first action that was accepted');
    for (const { decision, seat, cost, text } of costliest) {
      assert.deepEqual([decisions[decision].verdict, decisions[decision].seat], ['mistake', seat]);
      assert.equal(decisions[decision].cost, cost);
      assert.match(text, /was worth about \d+\.\d (points )?more .*than/);
    }
    assert.match((await member.get(path)).costliest[0].text, /valia uns \d+,\d (punts )?més .*que/);
    await assertOffersMistakes(member, game, decisions);

    await member.post('/v1/me/deletion', { password: credentials.password });
    assert.equal(await row('count(*)'), '0');
  });

  it('fails after three tries, until it is asked for again', async () => {
    const { table, host } = await finishGame(server, { people: 1 });
    const path = pathOf(table);
    await withNoReviewer(server, async () => {
      await server.database.query(
        `INSERT INTO reviews (table_id, hand, attempts_left) VALUES ('${table.id}', 1, 0)`,
      );
      assert.equal((await host.get(path)).status, 'failed');
      assert.equal((await host.post(path)).status, 'pending');
      await server.database.query('DELETE FROM reviews');
    });
  });

  it('stays claimed by a node that is slow', async () => {
    const guest = await server.guest();
    const game = await upload(guest);
    const slowAndRunOut = 'PERFORM pg_sleep(1.1); NEW.claimed_until = now(); RETURN NEW';
    const triesLeftIfClaimed = `
      SELECT attempts_left FROM reviews WHERE table_id = '${game.id}' AND claimed_until > now()`;
    await alteringUpdates(server, CLAIMS, slowAndRunOut, async () => {
      await guest.post(pathOf(game));
      assert.equal(await until(() => server.database.query(triesLeftIfClaimed)), '2');
    });
  });
});

describe('new reviews', () => {
  const server = useServer({ RATE_LIMITS: 'on' });

  it('are limited for an account and for the server, and asking again is free', async () => {
    const [guest, other] = await server.guests(2);
    const [game, otherGame] = [await upload(guest), await upload(other)];
    await withNoReviewer(server, async () => {
      for (let again = 0; again < 30; again++) await guest.post(pathOf(game));
      let served = 0;
      do await server.database.query('DELETE FROM reviews');
      while ((await guest.request('POST', pathOf(game))).status === 200 && ++served < 100);
      assert.ok(served >= 19 && served < 100, `${served} were served`);

      await server.database.query(
        `INSERT INTO reviews (table_id, hand) SELECT '${game.id}', generate_series(1, 256)`,
      );
      await refused(other.post(pathOf(otherGame)), 'busy', /256 reviews/);
      await server.database.query('DELETE FROM reviews');
    });
  });
});
