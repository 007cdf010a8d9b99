// The day's deals, really played. duplicate-boards has the arithmetic, and duplicate-secrecy the cards.
import assert from 'node:assert/strict';
import { createHash, createHmac } from 'node:crypto';
import { before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { clubWith, join, leave } from './support/clubs.mjs';
import { calendarAtHour } from './support/daily.mjs';
import { actionsOf, assertCountsAreRight, lastLegal, openDay } from './support/duplicate.mjs';
import { playDay, playHands, resultOf, setPars } from './support/duplicate.mjs';
import { progressOf, untilFolded } from './support/history.mjs';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import { isMidTrick, playUntil } from './support/play.mjs';
import { botifarra } from './support/program.mjs';
import { useServer } from './support/server.mjs';
import { askFriend, befriend, block, listed } from './support/social.mjs';
import { sanction } from './support/staff.mjs';
import { PATIENCE_MS, times, until } from './support/wait.mjs';

const sha256 = (hex) => createHash('sha256').update(hex, 'hex').digest('hex');
const recordOf = (client, table) => client.get(`/v1/games/${table.id}`);
const verify = (json) => botifarra(['verify', '-']).finish(JSON.stringify(json));
const gainsIn = ({ hands }) => hands.map(({ scored }) => scored[0] - scored[1]);

describe("the day's deals", () => {
  const { zone, daysAgo } = calendarAtHour(12);
  const today = daysAgo(0);
  const server = useServer({ TIME_ZONE: zone, METRICS_TOKEN });
  let first, table, record;

  before(async () => {
    await setPars(server, today, [-100, 100, -100, 100]);
    await setPars(server, daysAgo(1));
    first = await server.member();
    table = await playDay(first, today);
    record = await recordOf(first, table);
    await resultOf(first, today); // A job would count it, but this does so at once.
  });

  it('are sealed, today and tomorrow, and those of no other day to come are told', async () => {
    const day = await server.anonymous.get('/v1/duplicate');
    assert.deepEqual([day.date, day.hands, day.seed, day.players], [today, 4, null, 1]);
    assert.ok(Date.parse(day.ends_at) > Date.now());
    assert.notEqual(day.next_commitment, day.commitment);
    assert.deepEqual(await server.anonymous.get(`/v1/duplicate/${today}`), day);
    for (const date of [daysAgo(-1), '2024-12-31']) {
      await refused(server.anonymous.get(`/v1/duplicate/${date}`), 'duplicate_not_found', /^date/);
      await refused(openDay(first, date), 'duplicate_not_found');
    }
  });

  it('are drawn once, however many ask at once', async () => {
    const days = await times(6, () => server.anonymous.get(`/v1/duplicate/${daysAgo(9)}`));
    assert.equal(new Set(days.map(({ commitment }) => commitment)).size, 1);
  });

  it('have one started table for each player, with no clock and no hints', async () => {
    const guest = await server.guest();
    assert.equal((await resultOf(guest, today)).status, 'not_started');
    const [view, ...again] = await times(4, () => openDay(guest, today));
    assert.deepEqual(new Set(again.map(({ id }) => id)), new Set([view.id]));
    assert.deepEqual([view.you, view.hand.number, view.hints, view.rated], [0, 1, false, false]);
    assert.deepEqual(view.hand.cards, record.hands[0].deal[0]);
    const bots = view.seats.map(({ bot }) => bot);
    assert.deepEqual(bots, [null, 'expert', 'expert', 'expert']);
    assert.equal(view.turn.deadline, null);
    await refused(guest.get(`/v1/tables/${view.id}/hint`), 'hints_not_allowed');
    await refused(guest.at(view, 'cuts', { cut: 'x' }), 'already_cut');
    const [summary] = await listed(guest, '/v1/me/tables');
    assert.deepEqual(summary.duplicate, { date: today, challenge: null });
  });

  it('let the player declare in one at least, and defend in two', () => {
    const declarers = record.hands.map(({ declarer }) => declarer);
    assert.ok(declarers.includes(0));
    assert.equal(declarers.filter((seat) => seat % 2).length, 2);
  });

  it('give each gain with its par, and at the end a rank and a text with no card', async () => {
    const result = await resultOf(first, today);
    const gains = gainsIn(record);
    const total = gains.reduce((sum, gain) => sum + gain);
    assert.deepEqual(
      result.hands.map(({ gain, par }) => [gain, par]),
      gains.map((gain, index) => [gain, index % 2 ? 100 : -100]),
    );
    const { status, rank, players, ranked, listed: isListed } = result;
    assert.deepEqual([status, rank, players, ranked, isListed], ['finished', 1, 1, true, true]);
    assert.equal(result.total, total);
    const squares = result.hands.map(({ gain, par }) =>
      Math.abs(gain - par) <= 2 ? '🟨' : gain > par ? '🟩' : '🟥',
    );
    const signed = `${total < 0 ? '' : '+'}${total}`;
    const heading = `Botifarra Duplicate #${result.number} ${signed} · 1/1`;
    assert.equal(result.share, `${heading}\n${squares.join('')}`);
    const [attempt] = await listed(first, '/v1/me/duplicate');
    assert.deepEqual([attempt.table, attempt.total], [table.id, total]);
  });

  it('answer the same play in the same way, from the cache or after a restart', async () => {
    const searches = async () => (await scrape(server))['duplicate_choices_total{from="search"}'];
    const assertSameAsFirst = async () => {
      const guest = await server.guest();
      const own = await recordOf(guest, await playDay(guest, today));
      assert.deepEqual(own.hands, record.hands);
    };
    const earlier = await searches();
    await assertSameAsFirst();
    assert.equal(await searches(), earlier);

    await server.stop();
    await server.start();
    await assertSameAsFirst();
    assert.ok((await searches()) > 0);
  });

  it('keep the seat of somebody who leaves, for another sitting', async () => {
    const guest = await server.guest();
    const own = await playDay(guest, today, { hands: 1 });
    const { view } = await playUntil([await guest.watch(own)], isMidTrick);
    await guest.at(own, 'leave');
    const back = await openDay(guest, today);
    assert.deepEqual([back.id, back.hand, back.turn], [own.id, view.hand, view.turn]);
    const { status, hands, rank, share } = await resultOf(guest, today);
    assert.deepEqual([status, rank, share], ['playing', null, null]);
    assert.deepEqual([hands.length, hands[0].percentile], [1, 50]);
  });

  it('show what the field did, and where the play parted from that of a friend', async () => {
    const [friend, stranger] = await server.guests(2);
    await befriend(first, friend);
    await askFriend(stranger, first);
    const own = await playDay(friend, today, { hands: 1, choose: lastLegal });
    await playDay(stranger, today, { hands: 1 });
    const [hand] = (await recordOf(friend, own)).hands;
    const path = `/v1/me/duplicate/${today}/hands`;
    const { field, players, circle, comparison } = await friend.get(`${path}/1?with=${first.id}`);

    assert.deepEqual(circle, [{ user: record.players[0], gain: gainsIn(record)[0] }]);
    const count = (items) => items.reduce((sum, item) => sum + item.players, 0);
    assert.deepEqual([count(field.gains), count(field.trumps)], [players, players]);
    const played = { trumps: hand.trump, calls: hand.calls.find(({ seat }) => !seat)?.action };
    played.leads = hand.tricks.find(([lead]) => lead.seat === 0)?.[0].card;
    for (const [kind, action] of Object.entries(played))
      assert.ok(!action || field[kind].some((item) => item.action === action), kind);

    const [mine, theirs] = [hand, record.hands[0]].map(actionsOf);
    const decision = mine.findIndex((action, index) => action !== theirs[index]);
    const parted = { decision, seat: 0, yours: mine[decision], theirs: theirs[decision] };
    assert.deepEqual(comparison.parted, parted);
    assert.deepEqual(comparison.theirs.hand.tricks, record.hands[0].tricks);
    const coached = await friend.get(`/v1/games/${comparison.game}/hands/1/decisions/${decision}`);
    assert.equal(coached.action, parted.yours);

    await refused(stranger.get(`${path}/1?with=${first.id}`), 'duplicate_not_played');
    await refused(first.get(`${path}/2?with=${friend.id}`), 'duplicate_not_played');
    await refused(friend.get(`${path}/2?with=${first.id}`), 'hand_not_found');
  });

  it('show a club-mate’s hand, but not one of somebody who has left, is blocked or is banned', async () => {
    const [me, mate] = await server.guests(2);
    const { club } = await clubWith(server, [me, mate]);
    for (const client of [me, mate]) await playDay(client, today, { hands: 1 });
    const path = `/v1/me/duplicate/${today}/hands/1`;
    async function assertShown() {
      const { circle, comparison } = await me.get(`${path}?with=${mate.id}`);
      assert.deepEqual(
        [...circle, comparison.theirs].map(({ user }) => user.id),
        [mate.id, mate.id],
      );
    }
    async function assertHidden() {
      assert.deepEqual((await me.get(path)).circle, []);
      await refused(me.get(`${path}?with=${mate.id}`), 'duplicate_not_played');
    }

    await assertShown();
    await leave(mate, club);
    await assertHidden();
    await join(mate, club);
    await block(mate, me);
    await assertHidden();
    await mate.delete(`/v1/blocks/${me.id}`);
    await assertShown();
    await sanction(await server.staff(), mate, { kind: 'ban', reason: 'Insults' });
    await assertHidden();
  });

  it('have the coach play each hand for its own gain', async () => {
    const { position } = await first.get(`/v1/games/${table.id}/hands/4/decisions/0`);
    assert.deepEqual(position.score, [0, 0]);
  });

  it('are in the history, count for no progress, and have an ordinary rematch', async () => {
    await untilFolded(server.database);
    const [game] = await listed(first, '/v1/me/games');
    assert.deepEqual([game.id, game.duplicate.date], [table.id, today]);
    assert.deepEqual(await progressOf(first), await progressOf(await server.guest()));
    assert.deepEqual(await recordOf(first, table), record);
    assert.equal((await openDay(first, today)).phase, 'finished');

    const rematch = await first.at(table, 'rematch');
    assert.equal(rematch.bot_edition, undefined);
    assert.notEqual(rematch.next_commitment, record.hands[0].commitment);
  });

  it('are practice once the day is past', async () => {
    const date = daysAgo(1);
    await playDay(first, date);
    const { status, ranked, rank, hands } = await resultOf(first, date);
    assert.deepEqual([status, ranked, rank, hands[0].players], ['finished', false, null, 0]);
    assert.equal((await first.get(`/v1/leaderboards/duplicate?date=${date}`)).players, 0);
  });

  it('are not played on by a bot for somebody who is banned', async () => {
    const [admin, cheat] = [await server.staff(), await server.member()];
    const own = await openDay(cheat, today);
    const ban = await sanction(admin, cheat, { kind: 'ban', reason: 'Insults' });
    const phase = () => server.database.query(`SELECT phase FROM tables WHERE id = '${own.id}'`);
    await until(async () => (await phase()) === 'abandoned');
    await admin.delete(`/v1/admin/sanctions/${ban.id}`);
    const back = await server.logIn(cheat.credentials);
    await refused(openDay(back, today), 'table_ended', /one attempt/);
    assert.equal((await resultOf(back, today)).status, 'abandoned');
  });

  it('are not played by a node that lacks their edition', async () => {
    const date = daysAgo(9);
    await server.database.query(`UPDATE duplicate_days SET edition = 200 WHERE day = '${date}'`);
    await refused(openDay(first, date), 'busy', /edition/);
    await server.database.query('UPDATE tables SET wake_at = NULL WHERE bot_edition = 200');
  });

  it('leave every count right', () => assertCountsAreRight(server));
});

describe('the turn of the day', () => {
  const evening = calendarAtHour(22);
  const [ending, next] = [evening.daysAgo(0), evening.daysAgo(-1)];
  const server = useServer({ TIME_ZONE: evening.zone });
  const moveTo = async (zone) => {
    await server.stop();
    server.settings.TIME_ZONE = zone;
    await server.start();
  };
  let early, late, sealed, table, sealedRecord;

  before(async () => {
    await setPars(server, ending);
    sealed = await server.anonymous.get('/v1/duplicate');
    [early, late] = [await server.member(), await server.member()];
    table = await playDay(early, ending);
    sealedRecord = await recordOf(early, table);
    await playDay(late, ending, { hands: 3 });
    await resultOf(late, ending);
    const hasPar = `SELECT has_par FROM duplicate_days WHERE day = '${next}'`;
    await until(async () => (await server.database.query(hasPar)) === 't', 5 * PATIENCE_MS);
    const ahead = evening.utcOffset / 60 + 2;
    await moveTo(`Etc/GMT${ahead > 0 ? '-' : '+'}${Math.abs(ahead)}`);
  });

  it('brings the deals that were committed to, and reveals the seed of the last', async () => {
    const today = await server.anonymous.get('/v1/duplicate');
    assert.deepEqual([today.date, today.commitment], [next, sealed.next_commitment]);
    const { seed, commitment } = await server.anonymous.get(`/v1/duplicate/${ending}`);
    assert.deepEqual([sha256(seed), commitment], [sealed.commitment, sealed.commitment]);
    for (const hand of sealedRecord.hands) {
      const hmac = createHmac('sha256', Buffer.from(seed, 'hex'));
      assert.equal(hand.seed, hmac.update(Buffer.from([0, hand.number])).digest('hex'));
    }
  });

  it('lets botifarra verify check the day, and a record against it', async () => {
    const day = await server.anonymous.get(`/v1/duplicate/${ending}`);
    const record = await recordOf(early, table);
    const { stdout, status } = await verify(day);
    assert.equal(status, 0);
    for (const { deal } of record.hands) assert.ok(stdout.includes(JSON.stringify(deal)));
    assert.match((await verify(record)).stdout, new RegExp(`are the deals of ${ending}`));
    assert.match((await verify(sealedRecord)).stdout, /cannot be checked yet/);

    const seed = '0'.repeat(64);
    const otherDay = { date: ending, seed, commitment: sha256(seed) };
    const forgeries = [
      [sealed, /revealed when the day has ended/],
      [{ ...day, seed }, /commitment does not hold/],
      [{ ...record, duplicate: { edition: 1, day: otherDay } }, /hand 1 is not the day's/],
    ];
    for (const [forgery, complaint] of forgeries) {
      const refusal = await verify(forgery);
      assert.equal(refusal.status, 1);
      assert.match(refusal.stderr, complaint);
    }
  });

  it("has par ready for the first player, whose bots are those of the expert's line", async () => {
    const [one, other] = await server.guests(2);
    const path = `/v1/me/duplicate/${next}/hands/1`;
    await playDay(one, next, { hands: 1 });
    const { par, comparison } = await one.get(path);
    assert.equal(typeof par, 'number');
    assert.equal(comparison.theirs.user, null);

    const line = actionsOf(comparison.theirs.hand);
    const watch = await other.watch(await openDay(other, next));
    const follow = (player) => player.act(line[player.view.turn.number - 1]);
    await playUntil([watch], ({ hand }) => hand.number > 1, follow);
    const same = await other.get(path);
    assert.deepEqual([same.comparison.parted, same.gain], [null, comparison.theirs.gain]);
  });

  it('does not rank an attempt that is finished too late', async () => {
    await playHands(late, await openDay(late, ending), 4);
    const { status, ranked, rank, hands } = await resultOf(late, ending);
    assert.deepEqual([status, ranked, rank], ['finished', false, null]);
    const fields = hands.map(({ players }) => players);
    assert.deepEqual(fields, [2, 2, 2, 1]);
    assert.equal((await late.get(`/v1/leaderboards/duplicate?date=${ending}`)).players, 1);
  });

  it('is for good, though the calendar goes back', async () => {
    await moveTo(evening.zone);
    const guest = await server.guest();
    await playDay(guest, ending, { hands: 1 });
    const { ranked, hands } = await resultOf(guest, ending);
    assert.deepEqual([ranked, hands[0].players], [false, 2]);
    await assertCountsAreRight(server);
  });
});
