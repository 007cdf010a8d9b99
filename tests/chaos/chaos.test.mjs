// A short run with every kind of fault once. Its evidence is then doctored, to see each check fail.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { DECK } from '../api/support/rules.mjs';
import { runChaos } from './chaos.mjs';
import { FAULTS } from './faults.mjs';
import { CHECK_NAMES, judge } from './judge.mjs';
import { Random } from '../api/support/random.mjs';
import { describeComplaints, describeRun } from './report.mjs';
import { planStorm } from './storm.mjs';
import { takeoversOf } from './takeovers.mjs';

const PLAN = { seed: 1, parties: 10, mostThoughtMs: 300, rounds: 1, mostGapMs: 300 };

const actedIn = (message) => message.events?.find(({ event }) => event === 'acted');
const isCardPlayed = (message) => DECK.includes(actedIn(message)?.action);
const otherThan = (card) => DECK.find((other) => other !== card);

/** A copy of one game of friends and one of its players, and the parts of it that get doctored. */
function specimenOf({ records, logs, accounts }) {
  const logsAt = ({ id }) => logs.filter(({ table }) => table === id);
  const isTaken = ({ type, answer }) => type === 'act' && answer === 'ok';
  const isCutter = ({ sent }) => sent.some(({ type }) => type === 'cut') && sent.some(isTaken);
  const original = records.find(
    (game) => game.players.every(Boolean) && logsAt(game).some(isCutter),
  );
  const [record, ...own] = structuredClone([original, ...logsAt(original)]);
  const log = own.find(isCutter);
  const seat = record.players.findIndex(({ id }) => id === log.user);
  return {
    evidence: { records: [record], logs: own, accounts: [], mishaps: [] },
    record,
    log,
    seat,
    hand: record.hands[0],
    update: log.heard.find(isCardPlayed),
    snapshot: log.heard[0],
    act: log.sent.find(isTaken),
    cut: log.sent.find(({ type }) => type === 'cut'),
    spectator: own.find(({ user }) => !record.players.some(({ id }) => id === user)),
    account: structuredClone(accounts.find(({ id }) => id === log.user)),
  };
}

/** Tells every client the same lie about one update, so that only the record can expose it. */
function tellAll(evidence, seq, change) {
  const updates = evidence.logs.flatMap(({ heard }) => heard).filter(({ view }) => !view);
  for (const update of updates) if (update.seq === seq) change(update);
}

/** Each is `[the check, the lie, what the complaint must say, how to tell the lie]`. */
const LIES_ABOUT_A_GAME = [
  ['run', 'a mishap', /a crash/, ({ evidence }) => evidence.mishaps.push('a crash')],
  [
    'sequence',
    'a missed update',
    /came after/,
    ({ log, update }) =>
      log.heard.splice(log.heard.indexOf(update), 1, { ...update, seq: update.seq + 1 }),
  ],
  [
    'sequence',
    'a repeated update',
    /came after/,
    ({ log, update }) => log.heard.splice(log.heard.indexOf(update), 0, update),
  ],
  ['sequence', 'an old snapshot', /snapshot/, ({ log, snapshot }) => log.heard.push(snapshot)],
  [
    'oneStory',
    'an update of its own',
    /one was told/,
    ({ update }) => (actedIn(update).by_bot = 'yes'),
  ],
  [
    'oneStory',
    'a view of its own',
    /one was told/,
    ({ log, snapshot }) =>
      log.heard.push({ ...snapshot, type: 'view', view: { ...snapshot.view, score: [999, 0] } }),
  ],
  ['freshness', 'a stale view', /lacks turn 999/, ({ snapshot }) => (snapshot.acknowledged = 999)],
  [
    'freshness',
    'an early ok',
    /before its update/,
    ({ act }) => (act.turnAtAnswer = act.fields.turn),
  ],
  [
    'secrecy',
    "another's card",
    /leaked/,
    ({ update, hand, seat }) =>
      (update.peek = hand.tricks[11].find((play) => play.seat !== seat).card),
  ],
  [
    'secrecy',
    'a hand shown to a spectator',
    /leaked/,
    ({ spectator, hand }) => (spectator.heard[0].view.peek = hand.deal.flat()),
  ],
  ['secrecy', 'an early seed', /leaked/, ({ update, hand }) => (update.peek = hand.seed)],
  [
    'announcedIsStored',
    'a card that was lost',
    /but the record has.*action/,
    ({ evidence, update }) => {
      const action = otherThan(actedIn(update).action);
      tellAll(evidence, update.seq, (told) => (actedIn(told).action = action));
    },
  ],
  [
    'announcedIsStored',
    'a deal that was lost',
    /but the record has.*other/,
    ({ hand }) => (hand.commitment = 'other'),
  ],
  [
    'announcedIsStored',
    'another score',
    /but the record has.*999/,
    ({ record }) => (record.score = [999, 0]),
  ],
  [
    'answersAreTrue',
    'an ok for nothing',
    /act .* is not stored/,
    ({ act }) => (act.fields.action = otherThan(act.fields.action)),
  ],
  [
    'answersAreTrue',
    'a lost cut',
    /cut .* is not stored/,
    ({ cut, hand }) =>
      Object.assign(cut, { answer: 'ok', fields: { cut: 'lost', commitment: hand.commitment } }),
  ],
  [
    'answersAreTrue',
    'a refusal that took effect',
    /but is stored/,
    ({ act }) => (act.answer = 'stale_turn'),
  ],
  [
    'answersAreTrue',
    'an unearned refusal',
    /got not_your_turn/,
    ({ act }) => (act.answer = 'not_your_turn'),
  ],
  ['answersAreTrue', 'no answer', /got undefined/, ({ act }) => delete act.answer],
  [
    'appliedOnce',
    'a turn played again',
    /announced again/,
    ({ evidence, log }) =>
      tellAll(evidence, log.heard.filter(isCardPlayed)[1].seq - 1, ({ turn }) => turn.number--),
  ],
  [
    'appliedOnce',
    'an action that nobody sent',
    /nobody sent/,
    ({ log, hand }) => ([log.sent, hand.by_bot] = [[], []]),
  ],
  ['finished', 'a game in play', /is playing/, ({ record }) => (record.phase = 'playing')],
  ['finished', 'a client left waiting', /saw no end/, ({ log }) => (log.heard = [])],
  ['finished', 'a table made twice', /no client knows/, ({ evidence }) => (evidence.logs = [])],
  [
    'tablesAreStored',
    'a table that vanished',
    /is gone/,
    ({ evidence }) => (evidence.records = []),
  ],
  ['lawful', 'cards out of order', /referee objects/, ({ hand }) => hand.tricks[0].reverse()],
  ['lawful', 'another seed', /verify objects/, ({ hand }) => (hand.seed = '0'.repeat(64))],
];

const LIES_ABOUT_AN_ACCOUNT = [
  ['history', 'a game listed twice', ({ history }) => history.push(history[0])],
  ['history', 'a game left out', ({ history }) => history.pop()],
  ['progress', 'a game counted twice', ({ progress }) => progress.total.games++],
  ['progress', 'a hand left out', ({ progress }) => progress.total.hands--],
  ['rating', 'a game rated for nothing', ({ progress }) => (progress.standing = { games: 1 })],
  ['rating', 'a change that was not made', ({ history }) => (history[0].rating_change = 40)],
];

/** Each is `[the lie, what the complaint must say, how to tell it of the first championship]`. */
const LIES_ABOUT_A_CHAMPIONSHIP = [
  ['a result that was lost', /its table ended/, ({ matches }) => (matches[0].score = null)],
  [
    'a result taken twice',
    /results in its log/,
    ({ log }) => log.push({ action: 'result_entered' }),
  ],
  ['a result counted twice', /in the standings/, ({ standings }) => standings[0].played++],
  [
    'a table made twice',
    /is no match's table/,
    ({ matches }, records) =>
      records.push({ ...records.find(({ id }) => id === matches[0].table), id: 'twin' }),
  ],
];

async function complaintsOf(check, evidence) {
  const complaints = await judge(evidence, [check]);
  return complaints.map(({ detail }) => detail).join('\n');
}

describe('a short run of chaos', () => {
  let evidence;
  before(async () => (evidence = await runChaos(PLAN)));

  it('passes every check', async (t) => {
    const complaints = await judge(evidence);
    for (const line of describeRun(evidence)) t.diagnostic(line);
    assert.equal(complaints.length, 0, describeComplaints(complaints).join('\n'));
  });

  it('had every kind of fault, and tables changed hands', () => {
    assert.deepEqual(evidence.faults.map(({ kind }) => kind).sort(), Object.keys(FAULTS).sort());
    assert.ok(takeoversOf(evidence.faults, evidence.claims).length > 0);
  });

  for (const [check, lie, complaint, tell] of LIES_ABOUT_A_GAME) {
    it(`fails ${check} for ${lie}`, async () => {
      const specimen = specimenOf(evidence);
      assert.equal(await complaintsOf(check, specimen.evidence), '');
      tell(specimen);
      assert.match(await complaintsOf(check, specimen.evidence), complaint);
    });
  }

  for (const [check, lie, tell] of LIES_ABOUT_AN_ACCOUNT) {
    it(`fails ${check} for ${lie}`, async () => {
      const { account } = specimenOf(evidence);
      const alone = { ...evidence, logs: [], accounts: [account] };
      assert.equal(await complaintsOf(check, alone), '');
      tell(account);
      assert.match(await complaintsOf(check, alone), /but the records give/);
    });
  }

  for (const [lie, complaint, tell] of LIES_ABOUT_A_CHAMPIONSHIP) {
    it(`fails championships for ${lie}`, async () => {
      const { championships, records } = evidence;
      const copy = {
        ...evidence,
        championships: structuredClone(championships),
        records: [...records],
      };
      tell(copy.championships[0], copy.records);
      assert.match(await complaintsOf('championships', copy), complaint);
    });
  }

  it('has a lie for every check', () => {
    const doctored = [...LIES_ABOUT_A_GAME, ...LIES_ABOUT_AN_ACCOUNT].map(([check]) => check);
    assert.deepEqual(new Set([...doctored, 'championships']), new Set(CHECK_NAMES));
  });
});

describe('the harness', () => {
  it('plans the same storm from the same seed, and no other', () => {
    const plan = (seed) => JSON.stringify(planStorm(new Random(seed), PLAN));
    assert.equal(plan(1), plan(1));
    assert.notEqual(plan(1), plan(2));
  });

  it("times a takeover by the last of the node's tables at which something was due", () => {
    const fault = { kind: 'SIGTERM', target: 'a', from: 100, to: 900 };
    const claims = [
      { id: 1, former: 'a', due: true, at: 50 },
      { id: 1, former: 'a', due: true, at: 200 },
      { id: 2, former: 'a', due: true, at: 300 },
      { id: 3, former: 'a', due: false, at: 400 },
      { id: 4, former: 'b', due: true, at: 500 },
      { id: 4, former: 'a', due: true, at: 600 },
    ];
    const takeovers = (from) => {
      const outage = { kind: 'NATS restarted', target: 'nats', from, to: from + 10 };
      return takeoversOf([fault, outage], claims);
    };
    assert.deepEqual(takeovers(350), [{ kind: 'SIGTERM', ms: 200, hindered: false }]);
    assert.deepEqual(takeovers(250), [{ kind: 'SIGTERM', ms: 200, hindered: true }]);
  });
});
