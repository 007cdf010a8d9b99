// Saved games as docs/offline.md specifies them, and the terminal game that writes them.
import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { BOTIFARRA, Program } from './program.mjs';
import { DECK, objectionTo, pointsOf, winningPlay } from './rules.mjs';

const CALLS = 'oros copes espases bastos botifarra delegate pass contro recontro sant_vicenc';
export const ACTIONS = [...DECK, ...CALLS.split(' ')];
export const HEADER_BYTES = 23;
export const FIRST_ACTION = HEADER_BYTES + 12;

/** Three hands of obligada to 31, lost by 2 to 39. */
export const FINISHED = Buffer.from(
  '42544653010101010102001f012c0100000000000000055618895c61f2ee3ee31a4cd3353236360b200408231f2e182f' +
    '272b24170c1312292a26252d01142c0a0200191b210e1a280f051d1e070322090d11061c1615109ad66064f19e0c44ab' +
    'd4bccf3036362f24252b191a1d2317120c0d2220181f0e1511162600272e1413280f0107080b100329091b02212d050a' +
    '2a1c042c1e065c59e299ef442f83d932ac4c353436360002050b231b201a181d221f170d13142f242625030a01090819' +
    '1604211c1e0c12102e15070f2927062a11280e2b2d2c0d480a5a',
  'hex',
);

/** With its checksum, which gzip's trailer has too. */
export function sealed(content) {
  return Buffer.concat([content, gzipSync(content).subarray(-8, -4).reverse()]);
}

/** FINISHED as it was after this many actions of its first hand. */
export const savedAfter = (actions) => sealed(FINISHED.subarray(0, FIRST_ACTION + actions));

/** A save with the bytes at some offsets changed, and a checksum to match. */
export function altered(save, changes) {
  return sealed(Object.assign(Buffer.from(save.subarray(0, -4)), changes));
}

/** Its hands, each with the `deal` of every seat and the `actions` so far. */
export function handsIn(save) {
  assert.deepEqual(save, sealed(save.subarray(0, -4)));
  const hands = [];
  for (const rest = [...save.subarray(HEADER_BYTES, -4)]; rest.length > 0;) {
    const seats = rest.splice(0, 12).flatMap((byte) => [0, 2, 4, 6].map((n) => (byte >> n) & 3));
    const firstCard = rest.findIndex((byte) => byte < DECK.length);
    hands.push({
      deal: [0, 1, 2, 3].map((seat) => DECK.filter((_, card) => seats[card] === seat)),
      actions: rest.splice(0, firstCard < 0 ? 8 : firstCard + 48).map((byte) => ACTIONS[byte]),
    });
  }
  return hands;
}

/** The environment of somebody whose data is in `folder`. */
export function environmentIn(folder, variables) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(LC_|NO_COLOR)/.test(name));
  const own = { HOME: folder, XDG_DATA_HOME: folder, LANG: 'C.UTF-8', TERM: 'xterm' };
  return { ...Object.fromEntries(inherited), ...own, ...variables };
}

export function play(folder, flags = [], variables = {}) {
  return new Program(BOTIFARRA, ['play', ...flags], { env: environmentIn(folder, variables) });
}

/** Input that gets through this many turns, by trying everything until something is accepted. */
export const anyPlay = (turns) => `${['oros', 'pass', ...DECK].join('\n')}\n`.repeat(turns);

/** One hand of lliure in oros, dealt by `dealer` and played at random, with its points. */
function randomHand(dealer, random) {
  const deck = DECK.map((card) => [random(), card]).sort(([a], [b]) => a - b);
  const held = [0, 1, 2, 3].map((seat) => deck.slice(12 * seat, 12 * seat + 12).map(([, c]) => c));
  const seats = DECK.map((card) => held.findIndex((cards) => cards.includes(card)));
  const deal = Buffer.alloc(12);
  seats.forEach((seat, card) => (deal[card >> 2] |= seat << ((card % 4) * 2)));
  const actions = ['oros', 'pass', 'pass'];
  const points = [0, 0];
  for (let leader = (dealer + 1) % 4; held[0].length > 0;) {
    const trick = [];
    for (const seat of [0, 1, 2, 3].map((step) => (leader + step) % 4)) {
      const position = { cards: held[seat], trick, trump: 'oros' };
      const card = held[seat].find((it) => !objectionTo(it, position, 'lliure'));
      held[seat] = held[seat].filter((it) => it !== card);
      trick.push({ seat, card });
      actions.push(card);
    }
    leader = winningPlay(trick, 'oros').seat;
    points[leader % 2] += trick.reduce((sum, { card }) => sum + pointsOf(card), 1);
  }
  return { points, bytes: Buffer.from([...deal, ...actions.map((it) => ACTIONS.indexOf(it))]) };
}

/** A finished game of that many drawn hands, in base64. */
export function longGame(hands, seed = 1) {
  let state = seed;
  const random = () => (state = (state * 48271) % 2147483647);
  const header = Buffer.alloc(HEADER_BYTES);
  header.write('BTFS\x01', 'latin1');
  header.writeUInt16BE(101, 10);
  header.writeUInt16BE(hands, 12);
  const played = [];
  while (played.length < hands) {
    const { points, bytes } = randomHand(played.length % 4, random);
    if (points[0] === points[1]) played.push(bytes);
  }
  return sealed(Buffer.concat([header, ...played])).toString('base64');
}
