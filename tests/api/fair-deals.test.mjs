import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { isFinished, playUntil, seatPeople } from './support/play.mjs';
import { botifarra, inProject } from './support/program.mjs';
import { DECK, sorted } from './support/rules.mjs';
import { useServer } from './support/server.mjs';

const sha256 = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest();

function* randomBytesOf({ seed, cuts }) {
  const texts = cuts.map((cut) => Buffer.from(cut ?? ''));
  const key = sha256(
    Buffer.from(seed, 'hex'),
    ...texts.flatMap((text) => [Buffer.of(text.length), text]),
  );
  for (const counter = Buffer.alloc(4); ; counter.writeUInt32BE(counter.readUInt32BE() + 1)) {
    yield* sha256(key, counter);
  }
}

function drawBelow(bound, bytes) {
  for (;;) {
    const byte = bytes.next().value;
    if (byte < 256 - (256 % bound)) return byte % bound;
  }
}

/** The algorithm of docs/fair-deals.md. */
function rebuild(hand) {
  const bytes = randomBytesOf(hand);
  const deck = [...DECK];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = drawBelow(last + 1, bytes);
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  const dealer = hand.number === 1 ? drawBelow(4, bytes) : hand.dealer;
  const seatOf = (position) => (dealer + 1 + Math.floor(position / 4)) % 4;
  const deal = [0, 1, 2, 3].map((seat) => sorted(deck.filter((_, at) => seatOf(at) === seat)));
  return { deck, dealer, deal };
}

describe('fair deals', () => {
  const server = useServer();
  const CUTS = [
    ['tall', null, '~'.repeat(64), null],
    [null, ' "a\\b" ', null, null],
    [null, null, null, null],
  ];
  let table, players, record;

  before(async () => {
    const seated = await seatPeople(server, { rules: { target: 301, max_hands: 3 } });
    table = seated.table;
    players = await Promise.all(seated.clients.map((client) => client.watch(table)));
    await seated.clients[0].at(table, 'cuts', {
      cut: CUTS[0][0],
      commitment: table.next_commitment,
    });
    await players[2].socket.ask({ type: 'cut', table: table.id, cut: CUTS[0][2] });
    await seated.host.at(table, 'start');
    await seated.clients[1].at(table, 'cuts', { cut: CUTS[1][1] });
    await playUntil(players, isFinished);
    record = await seated.host.get(`/v1/games/${table.id}`);
  });

  it('commit to each seed a hand ahead, and reveal it with the cuts after the hand', () => {
    const promised = [table, ...players[0].events('dealt')].map((told) => told.next_commitment);
    const revealed = players[0].events('hand_scored');
    const hashOf = ({ seed }) => sha256(Buffer.from(seed, 'hex')).toString('hex');
    assert.deepEqual(revealed.map(hashOf), promised.slice(0, 3));
    assert.deepEqual(
      revealed.map(({ cuts }) => cuts),
      CUTS,
    );
    assert.equal(new Set(promised).size, 4);
  });

  it('are rebuilt from the seed and the cuts into the cards that each player was given', () => {
    players[0].events('hand_scored').forEach(({ seed, cuts }, index) => {
      const dealt = players.map((player) => player.events('dealt')[index]);
      const { dealer, number } = dealt[0];
      const deal = dealt.map(({ cards }) => sorted(cards));
      for (const rebuilt of [{ seed, cuts, dealer, number }, record.hands[index]].map(rebuild)) {
        assert.deepEqual([rebuilt.dealer, rebuilt.deal], [dealer, deal]);
      }
    });
  });

  it('are as in the example of the manual', () => {
    const manual = readFileSync(inProject('docs/fair-deals.md'), 'utf8');
    const row = (name) => manual.split(`\n| ${name} | `)[1].split(' |')[0].replaceAll('`', '');
    const { deck, dealer } = rebuild({
      number: 1,
      seed: row('seed'),
      cuts: JSON.parse(row('cuts')),
    });
    assert.deepEqual([deck.join(' '), `seat ${dealer}`], [row('deck'), row('first dealer')]);
  });

  it('take one cut from each player, for the hand that it names', async () => {
    const { table: fresh, host } = await seatPeople(server, { people: 1, visibility: 'public' });
    const { seq } = await host.at(fresh, 'cuts', { cut: 'a' });
    assert.equal((await host.at(fresh, 'cuts', { cut: 'a' })).seq, seq);
    await refused(host.at(fresh, 'cuts', { cut: 'b' }), 'already_cut');
    await refused((await server.guest()).at(fresh, 'cuts', { cut: 'b' }), 'not_seated');
    for (const cut of ['', 'x'.repeat(65), 'ç', 'a\n']) {
      await refused(host.at(fresh, 'cuts', { cut }), 'invalid_request', /^cut/);
    }
    await host.at(fresh, 'start');
    await refused(
      host.at(fresh, 'cuts', { cut: 'b', commitment: fresh.next_commitment }),
      'stale_commitment',
    );
  });

  describe('botifarra verify', () => {
    const verify = (text) => botifarra(['verify', '-']).finish(text);
    const swap = (one, other) => ([one[0], other[0]] = [other[0], one[0]]);

    it('passes a true record, from a file or from its input', async () => {
      const file = join(server.folder, 'record.json');
      writeFileSync(file, JSON.stringify(record, null, 2));
      for (const run of [
        await botifarra(['verify', file]).finish(),
        await verify(JSON.stringify(record)),
      ]) {
        assert.deepEqual([run.status, run.stderr], [0, '']);
        for (const { commitment } of record.hands) assert.ok(run.stdout.includes(commitment));
      }
    });

    const tamperings = {
      'another seed': [/hand 2: commitment/, ({ hands }) => (hands[1].seed = hands[0].seed)],
      'a cut left out': [/hand 1: deal/, ({ hands }) => (hands[0].cuts[0] = null)],
      'a cut added': [/hand 3: deal/, ({ hands }) => (hands[2].cuts[3] = 'x')],
      'swapped cards': [/hand 2: deal/, ({ hands }) => swap(hands[1].deal[0], hands[1].deal[1])],
      'a card never held': [
        /hand 1: .*not_in_hand/,
        ({ hands }) => (hands[0].tricks[0][0].card = hands[0].tricks[0][1].card),
      ],
      'a card left out': [/hand 1: tricks/, ({ hands }) => hands[0].tricks[11].pop()],
      'other points': [/hand 3: points/, ({ hands }) => hands[2].points[0]++],
      'another multiplier': [/hand 1: multiplier/, ({ hands }) => (hands[0].multiplier = 16)],
      'a hand left out': [/hand 2: /, ({ hands }) => hands.splice(1, 1)],
      'its last hand left out': [/phase/, ({ hands }) => hands.pop()],
      'another score': [/score/, ({ score }) => score[0]++],
      'another winner': [/winner/, (copy) => (copy.winner = copy.winner === 0 ? 1 : 0)],
      'a seed that is too short': [/hands\[0\]\.seed/, ({ hands }) => (hands[0].seed = 'ab')],
    };
    for (const [name, [complaint, tamper]] of Object.entries(tamperings)) {
      it(`fails a record with ${name}`, async () => {
        const copy = structuredClone(record);
        tamper(copy);
        const { status, stderr } = await verify(JSON.stringify(copy));
        assert.match(stderr, /^botifarra: .*\n$/);
        assert.match(stderr, complaint);
        assert.equal(status, 1);
      });
    }

    it('fails what is not a record', async () => {
      const missing = await botifarra(['verify', join(server.folder, 'none.json')]).finish();
      for (const { status, stderr } of [
        missing,
        await verify(''),
        await verify('[]'),
        await verify('{"'),
      ]) {
        assert.match(stderr, /^botifarra: .*\n$/);
        assert.equal(status, 1);
      }
    });
  });
});
