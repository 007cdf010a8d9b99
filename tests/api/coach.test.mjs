import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { anyAction, isFinished, isMyTurn, playUntil, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

const LONG_SUIT = '9o 1o 12o 7o 5o 3o 11c 6c 2c 8e 4e 5b'.split(' ');
const STRONG = '9o 1o 4o 9c 12c 3c 9e 7e 2e 1b 11b 5b'.split(' ');
const WEAK = '1o 6o 3o 10c 7c 2c 11e 5e 4e 8b 6b 2b'.split(' ');
const TRUMPS = ['oros', 'copes', 'espases', 'bastos', 'botifarra'];

const actionsOf = ({ options }) => options.map(({ action }) => action).sort();
const reasonsFor = ({ options }, wanted) => options.find(({ action }) => action === wanted).reasons;
const signed = (reasons) => reasons.map(({ code, in_favour }) => (in_favour ? '+' : '-') + code);
const plain = (reasons) => reasons.filter(({ other }) => !other);
const withoutTexts = (value) => JSON.stringify(value, (key, part) => (key === 'text' ? '' : part));
const hintAt = (client, table, language = 'en') =>
  client.get(`/v1/tables/${table.id}/hint`, { 'accept-language': language });

describe('advice on a declaration', () => {
  const server = useServer();
  const ask = (body, language = 'en') =>
    server.anonymous.post('/v1/coach/declaration', body, { 'accept-language': language });

  it('names a long suit, and says why', async () => {
    const advice = await ask({ hand: LONG_SUIT });
    assert.deepEqual([advice.choice, advice.options[0].action], ['oros', 'oros']);
    assert.deepEqual(actionsOf(advice), [...TRUMPS, 'delegate'].sort());
    assert.ok(advice.options[0].points > 36 && advice.options[0].gain > 0);
    assert.match(advice.summary.text, /^The best choice is coins: it is worth about \d+\.\d /);
    assert.deepEqual(
      plain(reasonsFor(advice, 'oros')).map(({ text }) => text),
      [
        'You have a long suit: 6 coins.',
        'You hold the 3 highest coins.',
        'You have a single card of clubs, so you can soon trump them.',
      ],
    );
    assert.deepEqual(signed(plain(reasonsFor(advice, 'bastos'))), ['-short_suit', '-weak_trumps']);
    assert.deepEqual(advice.instruction, { code: 'declare', text: 'Declare coins.' });
    const [against] = reasonsFor(advice, 'bastos');
    assert.deepEqual(
      [against.code, against.in_favour, against.other],
      ['wins_hand', false, 'bastos'],
    );
    assert.ok(against.figure > against.other_figure + 0.3);
    assert.match(against.text, /^With coins, you win the hand .*; with clubs, \d in 10\.$/);
    assert.equal(advice.holders.map(({ card }) => card).join(), '9c,1c,9e,1e,9b,1b');
    for (const { right, partner, left } of advice.holders)
      assert.ok([right, partner, left].every((chance) => Math.abs(chance - 1 / 3) < 0.1));
  });

  it('says botifarra with strength everywhere, and delegates with none', async () => {
    const strong = await ask({ hand: STRONG });
    assert.equal(strong.choice, 'botifarra');
    assert.equal(
      signed(plain(strong.options[0].reasons)).join(),
      '+manilles,+strong_hand,+all_suits_guarded',
    );
    const weak = await ask({ hand: WEAK });
    assert.equal(weak.choice, 'delegate');
    assert.equal(
      signed(plain(weak.options[0].reasons)).join(),
      '+no_long_suit,+no_manilla,+weak_hand',
    );
  });

  it('does not let a partner delegate back', async () => {
    const body = { hand: WEAK, delegated: true, variant: 'obligada', score: [40, 20], target: 51 };
    assert.deepEqual(actionsOf(await ask(body)), [...TRUMPS].sort());
  });

  it('is the same for the same cards however they are typed, in each language', async () => {
    const english = await ask({ hand: LONG_SUIT });
    const typed = LONG_SUIT.map((card) => ` ${card.toUpperCase().replace(/\d+/, '$& ')}`).reverse();
    const catalan = await ask({ hand: typed }, 'ca');
    const spanish = await ask({ hand: typed, variant: null, score: [0, 0] }, 'es-ES');
    for (const other of [catalan, spanish])
      assert.equal(withoutTexts(other), withoutTexts(english));
    assert.match(
      catalan.summary.text,
      /^La millor opció és oros: val uns \d+,\d més al marcador que/,
    );
    assert.equal(plain(reasonsFor(catalan, 'oros'))[1].text, "Tens les 3 cartes més altes d'oros.");
    assert.equal(
      plain(reasonsFor(spanish, 'oros'))[1].text,
      'Tienes las 3 cartas más altas de oros.',
    );
  });

  it('names the cause of a position that cannot be', async () => {
    const eleven = WEAK.slice(1);
    await refused(ask({ hand: eleven }), 'invalid_request', /^hand.*12/);
    await refused(ask({ hand: [...eleven, '13o'] }), 'invalid_request', /^hand\[11\].*13o/);
    await refused(ask({ hand: [...eleven, '6 O'] }), 'impossible_position', /6o appears twice/);
    await refused(ask({ hand: WEAK, score: [3, 101] }), 'impossible_position', /^score\[1\]/);
  });
});

describe('a hint', () => {
  const server = useServer();

  it('is what the twelve cards alone would be told, so no hidden card is in it', async () => {
    const guest = await server.guest();
    const table = await until(async () => {
      const view = await guest.at(await guest.post('/v1/tables'), 'start');
      return view.hand.dealer === view.you && view;
    });
    const { turn, deductions, ...advice } = await hintAt(guest, table, 'ca');
    assert.deepEqual([turn, deductions], [1, []]);
    const body = { hand: table.hand.cards };
    assert.deepEqual(advice, await server.anonymous.post('/v1/coach/declaration', body));
  });

  it('appraises each legal action of every turn, and deduces only what is true', async () => {
    const rules = { variant: 'obligada', max_hands: 1 };
    const { table, host, players } = await startGame(server, { people: 1, rules });
    const hints = [];
    await playUntil(players, isFinished, async (player) => {
      const hint = await hintAt(host, table);
      assert.deepEqual(actionsOf(hint), [...player.view.turn.legal].sort());
      assert.equal(hint.turn, player.view.turn.number);
      if (hint.options.length > 1)
        for (const { action, reasons } of hint.options)
          assert.equal(reasons[0].in_favour, action === hint.choice, reasons[0].text);
      if (hints.push(hint) === 6) assert.deepEqual(await hintAt(host, table), hint);
      await player.act(hint.choice);
    });
    await refused(hintAt(host, table), 'table_ended');

    const [{ deal, tricks }] = (await host.get(`/v1/games/${table.id}`)).hands;
    for (const { card, right, partner, left } of hints.flatMap((hint) => hint.holders))
      assert.ok([0, right, partner, left][deal.findIndex((cards) => cards.includes(card))] > 0);
    const deductions = hints.flatMap((hint) => hint.deductions);
    assert.ok(deductions.length > 0);
    for (const { seat, holds, cards, trick, card, text } of deductions) {
      for (const named of cards) assert.equal(deal[seat].includes(named), holds, text);
      assert.match(text, [/on your right/, /our partner/, /on your left/][seat - 1]);
      if (!holds) assert.equal(tricks[trick - 1].find((play) => play.seat === seat).card, card);
    }
  });

  it('is only for the seat to act, and changes nothing', async () => {
    const { table, players, spectator } = await startGame(server, { visibility: 'public' });
    const doubler = await playUntil(players, (view) => isMyTurn(view) && view.phase === 'doubling');
    const waiting = players.find((player) => player !== doubler);
    assert.deepEqual(actionsOf(await hintAt(doubler.client, table)), ['contro', 'pass']);
    await refused(hintAt(waiting.client, table), 'not_your_turn');
    await refused(hintAt(spectator.client, table), 'not_seated');
    assert.equal((await waiting.client.view(table)).seq, doubler.view.seq);
    await doubler.act(anyAction(doubler.view));
    await refused(hintAt(doubler.client, table), 'not_your_turn');
  });

  it('is refused where the table has none, and tells a stranger nothing', async () => {
    const { table, players, spectator } = await startGame(server, { hints: false });
    const { client } = await playUntil(players, isMyTurn);
    await refused(hintAt(client, table), 'hints_not_allowed');
    const hidden = await refused(hintAt(spectator.client, table), 'table_not_found');
    const missing = await refused(hintAt(client, { id: client.id }), 'table_not_found');
    assert.equal(hidden.detail, missing.detail);
    await refused(hintAt(client, await client.post('/v1/tables/quick')), 'hints_not_allowed');
  });
});

describe("the coach's rate limits", () => {
  const server = useServer({ RATE_LIMITS: 'on' });

  /** The questions are ones that are refused, which count as any other and cost no search. */
  async function countUntilLimited(ask) {
    let served = 0;
    while ((await ask()).status !== 429) assert.ok(++served < 500, 'there is no limit');
    return served;
  }

  it('stop an address that asks for advice, and an account that asks for hints', async () => {
    const [guest, other] = await server.guests(2);
    const advice = () => server.anonymous.request('POST', '/v1/coach/declaration', { body: {} });
    const hint = (client) => client.request('GET', `/v1/tables/${guest.id}/hint`);
    assert.ok((await countUntilLimited(advice)) >= 60);
    assert.ok((await countUntilLimited(() => hint(guest))) >= 60);
    assert.equal((await hint(other)).status, 404);
  });
});
