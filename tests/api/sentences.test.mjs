// Whatever explains a trick or refuses a card says only what is true of that position.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ABOUT_PLAYING, ABOUT_WINNING, assertTrueAt } from './support/claims.mjs';
import { refused } from './support/client.mjs';
import { playDaily, winnerOf } from './support/daily.mjs';
import {
  ACTIONS,
  altered,
  anyPlay,
  FINISHED,
  handsIn,
  HEADER_BYTES,
  play,
} from './support/offline.mjs';
import { anyAction, playUntil, startGame } from './support/play.mjs';
import {
  forbiddenAt,
  objectionAt,
  PARTNER_IS_WINNING,
  seededPositions,
} from './support/positions.mjs';
import { makeFolder, removeFolder } from './support/program.mjs';
import { RULES_OF_PLAY } from './support/rule-claims.mjs';
import { isCard } from './support/rules.mjs';
import { useServer } from './support/server.mjs';

const LANGUAGES = ['ca', 'es', 'en'];
const DEAL_BYTES = 12;
/** To follow, to beat, to play the lowest, and to play the lowest or a counting card. */
const KINDS_OF_REFUSAL = 4;

const inLanguage = (language) => ({ 'accept-language': language });

/** Each action of a saved obligada game: its place in the file, and for a card, the position. */
function* actionsIn(save) {
  let offset = HEADER_BYTES;
  for (const { deal, actions } of handsIn(save)) {
    offset += DEAL_BYTES;
    const trump = actions.find((action) => action !== 'delegate');
    const cards = actions.filter(isCard);
    for (const action of actions) {
      const count = cards.indexOf(action);
      const seat = deal.findIndex((held) => held.includes(action));
      const hand = deal[seat]?.filter((card) => !cards.slice(0, count).includes(card));
      const trick = cards.slice(count - (count % 4), count);
      const position = hand && { variant: 'obligada', trump, trick, hand };
      yield { offset: offset++, action, seat, position };
    }
  }
}

function kindOfRefusal(position, card) {
  const { trump, trick } = position;
  const reason = objectionAt(position, card);
  const isPartners = winnerOf(trump, trick) === trick.length - 2;
  return reason === 'must_play_lowest' && isPartners ? 'lowest_or_counting' : reason;
}

describe('the check of a sentence', () => {
  it('fails one that is false, or that it cannot read', () => {
    const check = (text) => () => assertTrueAt(ABOUT_PLAYING, text, PARTNER_IS_WINNING, '4e');
    assert.throws(check('You cannot win the trick.'), /is false/);
    assert.throws(check('Of that suit you may play only your lowest.'), /is false/);
    assert.throws(check('Your partner is winning with the 8 of swords.'), /is false/);
    assert.throws(check('Your partner is winning, so smile.'), /unchecked words/);
  });
});

describe("the server's sentences", () => {
  const server = useServer();
  const { anonymous } = server;

  for (const language of LANGUAGES) {
    const ask = (route, body) => anonymous.post(`/v1/rules/${route}`, body, inLanguage(language));

    it(`are true of which cards may be played, in ${language}`, async () => {
      const made = new Set();
      const check = (...about) =>
        assertTrueAt(ABOUT_PLAYING, ...about).forEach((claim) => made.add(claim));
      for (const position of [PARTNER_IS_WINNING, ...seededPositions(language, 300)]) {
        const { reason, illegal } = await ask('legal', position);
        assert.deepEqual(
          illegal.map(({ card }) => card),
          forbiddenAt(position),
        );
        check(reason.text, position);
        for (const { card, text } of illegal) check(text, position, card);
      }
      // The one left is how a table words the refusal, which is checked below.
      assert.equal(made.size, ABOUT_PLAYING.length - 1);
    });

    it(`are true of which card wins, in ${language}`, async () => {
      const made = new Set();
      for (const { trump, trick: begun, hand } of seededPositions(language, 300)) {
        const position = { trump, trick: [...begun, ...hand].slice(0, 4) };
        const { reason, traps } = await ask('winner', position);
        for (const { text } of [reason, ...traps])
          assertTrueAt(ABOUT_WINNING, text, position).forEach((claim) => made.add(claim));
      }
      assert.equal(made.size, ABOUT_WINNING.length);
    });

    it(`are true in the rulebook, in ${language}`, async () => {
      const { sections, glossary } = await anonymous.get('/v1/rules', inLanguage(language));
      const entries = [...sections, ...glossary].filter(({ code }) =>
        ['legal_cards', 'variants', 'lliure', 'obligada'].includes(code),
      );
      assert.equal(entries.length, 4);
      for (const position of seededPositions(language, 300).filter(({ trick }) => trick.length > 0))
        for (const { text } of entries) assertTrueAt(RULES_OF_PLAY, text, position);
    });

    it(`are true in the lessons and the daily challenge, in ${language}`, async () => {
      for (let seed = 0; seed < 20; seed++) {
        for (const [kind, claims, answer] of [
          ['legal', ABOUT_PLAYING, { legal: [] }],
          ['winner', ABOUT_WINNING, { winner: 0 }],
        ]) {
          const path = `/v1/exercises/${kind}-${seed % 2 ? 'obligada' : 'lliure'}-${seed}`;
          const exercise = await anonymous.get(path);
          const grade = await anonymous.post(`${path}/answers`, answer, inLanguage(language));
          for (const { text, card } of grade.explanations)
            assertTrueAt(claims, text, exercise, card);
        }
      }
      const { date, tricks } = await anonymous.get('/v1/daily');
      const result = await playDaily(await server.guest(), date, 0, inLanguage(language));
      tricks.forEach(({ trump, cards }, index) => {
        const { reason, traps } = result.explanations[index];
        for (const { text } of [reason, ...traps])
          assertTrueAt(ABOUT_WINNING, text, { trump, trick: cards });
      });
    });
  }

  it('are true of a card that a table refuses', async () => {
    const variant = 'obligada';
    const { players } = await startGame(server, { rules: { variant, target: 301 } });
    const seen = new Set();
    await playUntil(
      players,
      () => seen.size === KINDS_OF_REFUSAL,
      async (player) => {
        const { trump, trick, cards } = player.view.hand;
        const position = { variant, trump, trick: trick.map(({ card }) => card), hand: cards };
        for (const card of forbiddenAt(position)) {
          const { detail } = await refused(player.act(card), 'illegal_action');
          assertTrueAt(ABOUT_PLAYING, detail.split('not allowed: ')[1], position, card);
          seen.add(kindOfRefusal(position, card));
        }
        await player.act(anyAction(player.view));
      },
    );
  });

  it('are true of a card that an uploaded game may not have', async () => {
    const client = await server.guest();
    const seen = new Set();
    for (const { offset, position } of actionsIn(FINISHED)) {
      const forbidden = position ? forbiddenAt(position) : [];
      const byKind = new Map(forbidden.map((card) => [kindOfRefusal(position, card), card]));
      for (const [kind, card] of byKind) {
        const data = altered(FINISHED, { [offset]: ACTIONS.indexOf(card) }).toString('base64');
        const { detail } = await refused(
          client.post('/v1/me/offline-games', { data }),
          'save_illegal',
        );
        assertTrueAt(ABOUT_PLAYING, detail.split('not allowed: ')[1], position, card);
        seen.add(kind);
      }
    }
    assert.equal(seen.size, KINDS_OF_REFUSAL);
  });
});

describe("the terminal game's refusals", () => {
  async function playSeeded(t, input, language) {
    const folder = makeFolder();
    t.after(() => removeFolder(folder));
    const flags = `--seed 13 --variant obligada --target 301 --max-hands 6 --bot-level beginner --language ${language}`;
    const { stdout } = await play(folder, flags.split(' ')).finish(input);
    return { stdout, save: readFileSync(join(folder, 'botifarra/game.save')) };
  }

  it('are true in each language', async (t) => {
    // The game is played once to learn its cards, and again trying every forbidden one.
    const { save } = await playSeeded(t, anyPlay(200), 'en');
    const own = [...actionsIn(save)].filter(({ seat }) => seat === 0);
    const lines = own.flatMap(({ action, position }) => [
      ...(position.hand.length === 12 ? ['oros', 'pass', 'pass'] : []).map((typed) => ({ typed })),
      ...forbiddenAt(position).map((typed) => ({ typed, position })),
      { typed: action },
    ]);
    for (const language of LANGUAGES) {
      const input = lines.map(({ typed }) => `${typed}\n`).join('');
      const [, ...answers] = (await playSeeded(t, input, language)).stdout.split('> \n');
      const seen = new Set();
      lines.forEach(({ typed, position }, index) => {
        if (!position) return;
        assertTrueAt(ABOUT_PLAYING, answers[index].split('\n')[0], position, typed);
        seen.add(kindOfRefusal(position, typed));
      });
      assert.equal(seen.size, KINDS_OF_REFUSAL);
    }
  });
});
