import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { objections, POINTS, SOLVERS } from './support/exercises.mjs';
import { DECK, sorted } from './support/rules.mjs';
import { newServer, useCluster, useServer } from './support/server.mjs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const CASES = JSON.parse(read('../unit/rule-cases.json'));
const LANGUAGES = ['ca', 'es', 'en'];

const inLanguage = (language) => ({ 'accept-language': language });
const codes = (phrases) => phrases.map(({ code }) => code);
const cardsOf = (text) => text.split(' ');

const SPOILERS = {
  seats: (right) => ({ ...right, leader: (right.leader + 2) % 4 }),
  winner: ({ winner }) => ({ winner: (winner + 1) % 4 }),
  legal: ({ legal }) => ({ legal: legal.slice(1) }),
  count: ({ points }) => ({ points: points - 1 }),
};

describe('learning, with no account', () => {
  const server = useServer();
  const { anonymous } = server;
  const ask = (route, body, language = 'en') =>
    anonymous.post(`/v1/rules/${route}`, body, inLanguage(language));

  it("gives the rules, the cards' values and the glossary in each language", async () => {
    const books = await Promise.all(
      LANGUAGES.map((each) => anonymous.get('/v1/rules', inLanguage(each))),
    );
    const texts = books.flatMap((book) =>
      [...book.sections, ...book.glossary].map((each) => each.text),
    );
    assert.equal(new Set(texts).size, texts.length);
    assert.deepEqual(
      books.map(({ language }) => language),
      LANGUAGES,
    );
    assert.deepEqual(await anonymous.get('/v1/rules'), books[0]);

    const { ranks, suits, glossary, trick_points, hand_points } = books[0];
    const deck = suits.flatMap(({ initial }) =>
      ranks.map(({ number }) => number + initial).reverse(),
    );
    assert.deepEqual([deck, trick_points, hand_points], [DECK, 1, 72]);
    for (const { number, points } of ranks) assert.equal(points, POINTS[number] ?? 0);
    const terms = 'manilla botifarra delegar contro recontro sant_vicenc obligada basa';
    for (const term of terms.split(' ')) assert.ok(codes(glossary).includes(term), term);
  });

  it('says which cards may be played in every rule case, and why not the others', async () => {
    assert.equal(CASES.legal.length, 210);
    for (const [index, { variant, trump, trick, hand, legal }] of CASES.legal.entries()) {
      const position = { variant, trump, trick, hand };
      const answer = await ask('legal', position, LANGUAGES[index % 3]);
      assert.deepEqual(sorted(answer.legal), sorted(legal));
      assert.deepEqual(
        answer.illegal.map(({ card, code }) => [card, code]),
        objections(position).filter(([, objection]) => objection),
      );
    }
  });

  it('scores every rule case, and shows each double', async () => {
    assert.equal(CASES.score.length, 10);
    for (const { scored, ...hand } of CASES.score) {
      const answer = await ask('score', hand);
      assert.equal(answer.scored, scored);
      assert.equal(answer.doubles.find(({ doubled }) => doubled === hand.doubled).scored, scored);
    }
    const lost = await ask('score', { points: 30, trump: 'botifarra', doubling: '2-3-4' });
    assert.deepEqual(
      lost.doubles.map((each) => [
        each.doubled,
        each.multiplier,
        each.scored,
        each.opponents_scored,
      ]),
      [
        [null, 2, 0, 12],
        ['contro', 4, 0, 24],
        ['recontro', 6, 0, 36],
        ['sant_vicenc', 8, 0, 48],
      ],
    );
    assert.match(lost.reason.text, /opponents score: \(42 − 36\) × 2 = 12\.$/);
    assert.equal((await ask('score', { points: 36, trump: 'oros' })).reason.code, 'tie');
  });

  it('says who wins a trick, and names the cards as each language does', async () => {
    const position = { trump: 'espases', trick: cardsOf('10c 1e 9e 9o') };
    const texts = async (language) => {
      const { winner, card, reason, traps } = await ask('winner', position, language);
      assert.deepEqual(
        [winner, card, ...codes([reason, ...traps])],
        [2, '9e', 'highest_trump', 'manilla_over_as', 'wrong_suit', 'over_trump'],
      );
      return [traps[2].text, traps[1].text.split(':')[0]];
    };
    assert.deepEqual(await texts('ca'), [
      "L'as d'espases ha fallat la basa, però la manilla d'espases és un trumfo més alt.",
      "La manilla d'oros no pot guanyar",
    ]);
    assert.deepEqual(await texts('es-ES,es;q=0.9'), [
      'El as de espadas ha fallado la baza, pero la manilla de espadas es un triunfo más alto.',
      'La manilla de oros no puede ganar',
    ]);
    assert.deepEqual(await texts('de'), [
      'The ace of swords trumped the trick, but the manilla of swords is a higher trump.',
      'The manilla of coins cannot win',
    ]);
    assert.equal((await ask('winner', { trump: 'botifarra', trick: ['2c', '9b'] })).winner, 0);
  });

  it('counts tricks, from none to all twelve', async () => {
    const two = await ask('count', { tricks: [cardsOf('9o 1o 2o 3o'), cardsOf('12c 10c 4c 5b')] });
    assert.deepEqual([two.points, two.card_points, two.tricks], [15, 13, [10, 5]]);
    assert.match(two.reason.text, /13 \+ 2 = 15\.$/);
    const all = Array.from({ length: 12 }, (_, n) => DECK.slice(4 * n, 4 * n + 4));
    assert.equal((await ask('count', { tricks: all })).points, 72);
    assert.equal((await ask('count', { tricks: [] })).points, 0);
  });

  it('reads cards as people type them', async () => {
    const clean = { trump: 'oros', trick: ['12c'], hand: cardsOf('9c 1c 7c 12o') };
    const typed = { trump: ' Oros', trick: ['12 C'], hand: [' 9C ', '1\u00a0c', '７ｃ', '12O\n'] };
    assert.deepEqual(await ask('legal', typed), await ask('legal', clean));
  });

  it('refuses an impossible position with the cause', async () => {
    const trump = 'oros';
    const five = cardsOf('1o 2o 3o 4o 5o');
    for (const [route, body, cause] of [
      ['legal', { trump, trick: ['9o'], hand: ['1c', '9 O'] }, /^hand\[1\]: 9o appears twice/],
      ['winner', { trump, trick: ['2c', '2c'] }, /^trick\[1\]: 2c appears twice/],
      ['count', { tricks: [five.slice(1), five.slice(0, 4)] }, /^tricks\[1\]\[1\]: 2o .* twice/],
    ]) {
      await refused(ask(route, body), 'impossible_position', cause);
    }
    for (const [route, body, cause] of [
      ['legal', { trump, trick: [], hand: ['13o'] }, /^hand\[0\]: "13o" is not a card.* 1 to 12/],
      ['legal', { trump, trick: ['oros'], hand: ['1o'] }, /^trick\[0\]: "oros" is not a card/],
      ['legal', { trump, trick: five.slice(1), hand: ['1o'] }, /^trick: .*at most 3/],
      ['legal', { trump, trick: [], hand: [] }, /^hand: .*at least 1/],
      ['legal', { trump, trick: [], hand: DECK.slice(0, 13) }, /^hand: .*at most 12/],
      ['winner', { trump, trick: five }, /^trick: .*at most 4/],
      ['winner', { trump, trick: [''] }, /^trick\[0\]: "" is not a card/],
      ['count', { tricks: [five] }, /^tricks\[0\]: .*at most 4/],
      ['score', { trump, points: 73 }, /^points: .*at most 72/],
      ['score', { trump, points: 40, doubled: 'pass' }, /^doubled: .*contro, recontro/],
    ]) {
      await refused(ask(route, body), 'invalid_request', cause);
    }
  });

  for (const kind of Object.keys(SOLVERS)) {
    it(`sets ${kind} exercises, and grades them with an explanation`, async () => {
      const seen = new Set();
      for (let seed = 0; seed < 30; seed++) {
        const path = `/v1/exercises/${kind}-${seed % 2 ? 'obligada' : 'lliure'}-${seed}`;
        const exercise = await anonymous.get(path);
        const right = SOLVERS[kind](exercise);
        const passed = await anonymous.post(`${path}/answers`, right);
        const failed = await anonymous.post(`${path}/answers`, SPOILERS[kind](right));
        assert.deepEqual([passed.correct, passed.solution], [true, right]);
        assert.deepEqual(failed, { ...passed, correct: false });
        assert.ok(passed.explanations.length > 0);
        seen.add(JSON.stringify({ ...exercise, id: null }));
      }
      assert.ok(seen.size > 15);
    });
  }

  it('names the card in each explanation of why one may not be played', async () => {
    for (let seed = 0; seed < 10; seed++) {
      const path = `/v1/exercises/legal-obligada-${seed}`;
      const { hand } = await anonymous.get(path);
      const { solution, explanations } = await anonymous.post(`${path}/answers`, { legal: hand });
      const forbidden = hand.filter((card) => !solution.legal.includes(card));
      const [duty, ...named] = explanations.map(({ card }) => card);
      assert.deepEqual([duty, named.sort()], [undefined, forbidden.sort()]);
    }
  });

  it('puts no Catalan article before a seat, since 1 would need another', async () => {
    const { you, question } = await anonymous.get('/v1/exercises/seats-lliure-3');
    assert.equal(you, 1);
    assert.match(question.text, /al seient 1, ha repartit el seient \d i ha cantat el seient \d/);
  });

  it('sets a new exercise of the kind asked for, which its id brings back', async () => {
    const draw = (query = '') => anonymous.get(`/v1/exercises/random${query}`);
    const exercise = await draw('?kind=legal&variant=obligada');
    assert.deepEqual([exercise.kind, exercise.variant], ['legal', 'obligada']);
    assert.deepEqual(await anonymous.get(`/v1/exercises/${exercise.id}`), exercise);
    assert.notEqual((await draw()).id, (await draw()).id);

    const answer = (body) => anonymous.post(`/v1/exercises/${exercise.id}/answers`, body);
    const { legal } = SOLVERS.legal(exercise);
    assert.ok((await answer({ legal: legal.map((each) => each.toUpperCase()).reverse() })).correct);
    await refused(answer({ points: 3 }), 'invalid_request', /^legal: is required/);
    await refused(answer({ legal, points: 3 }), 'invalid_request', /^points: is not for/);
    await refused(answer({ legal: ['0o'] }), 'invalid_request', /not a card/);
    await refused(anonymous.get('/v1/exercises/legal-7'), 'not_found');
  });

  it('has worded every explanation above in full, under a code that the manual lists', () => {
    const manual = read('../../docs/learning.md');
    const phrases = anonymous.received.flatMap((body) =>
      [body.reason, body.question, body.illegal, body.traps, body.explanations].flat(),
    );
    assert.ok(phrases.filter(Boolean).length > 1000);
    for (const { code, text } of phrases.filter(Boolean)) {
      assert.ok(manual.includes(`\`${code}\``), code);
      assert.match(text, /^[A-Z¿][^{}]*[.?]$/);
    }
  });
});

describe('learning, while the database is away', () => {
  const cluster = useCluster();

  it('goes on', async (t) => {
    const { anonymous } = await newServer(t, { DATABASE_URL: cluster.database.url }).start();
    await cluster.whileStopped(async () => {
      await refused(anonymous.get('/v1/daily'), 'database_unavailable');
      const { scored } = await anonymous.post('/v1/rules/score', { points: 40, trump: 'oros' });
      const exercise = await anonymous.get('/v1/exercises/random?kind=seats');
      const grade = await anonymous.post(
        `/v1/exercises/${exercise.id}/answers`,
        SOLVERS.seats(exercise),
      );
      assert.deepEqual([scored, grade.correct], [4, true]);
    });
  });
});
