// What the table page says of a forbidden card is true. No deal can be arranged, so the page is
// shown seeded positions in place of its table's, and the engine gives the verdict on each card.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ABOUT_PLAYING, assertTrueAt } from '../api/support/claims.mjs';
import { isMyTurn, playUntil, startGame } from '../api/support/play.mjs';
import { forbiddenAt, PARTNER_IS_WINNING, seededPositions } from '../api/support/positions.mjs';
import { PHONE, screenshot, usePages } from './support/pages.mjs';

const REFUSAL = '.prompt [data-remark=refusal]';
const SENTENCES = 4;

function viewAt(view, { trump, trick, hand: cards }, number, legal) {
  const plays = trick.map((card, at) => ({ seat: (view.you + 4 - trick.length + at) % 4, card }));
  const turn = { ...view.turn, number, legal };
  return { ...view, turn, hand: { ...view.hand, trump, cards, trick: plays } };
}

describe("the table page's refusals", () => {
  const { server, visit } = usePages();

  /** Resolves to a function that has the page try each forbidden card of a position. */
  async function visitTable(locale) {
    const { table, players } = await startGame(server);
    const { view, client } = await playUntil(
      players,
      (seen) => isMyTurn(seen) && seen.phase === 'playing',
    );
    const page = await visit('/', { as: client, size: PHONE, locale });
    let [toPage, illegal, turn] = [undefined, [], view.turn.number];
    await page.routeWebSocket(/\/v1\/ws$/, (socket) => {
      const real = socket.connectToServer();
      toPage = (frame) => socket.send(JSON.stringify(frame));
      socket.onMessage((text) => {
        const { type, id, action } = JSON.parse(text);
        if (type === 'cut') return;
        if (type !== 'act') return real.send(text);
        const reason = illegal.find(({ card }) => card === action).code;
        toPage({ type: 'error', id, code: 'illegal_action', reason });
      });
    });
    await page.goto(`${server.url}/t/${table.id}`);
    await page.locator('[data-card]').first().waitFor();
    async function refusalOf(position, card) {
      const verdict = await server.anonymous.post('/v1/rules/legal', position);
      illegal = verdict.illegal;
      toPage({ type: 'snapshot', view: viewAt(view, position, ++turn, verdict.legal) });
      await page.locator(`[data-turn="${turn}"] [data-card="${card}"]`).dispatchEvent('click');
      return page.locator(REFUSAL).innerText();
    }
    return { page, refusalOf };
  }

  for (const locale of ['ca', 'es', 'en']) {
    it(`are true, and fit a phone, in ${locale}`, async () => {
      const { page, refusalOf } = await visitTable(locale);
      const said = new Set();
      for (const position of [PARTNER_IS_WINNING, ...seededPositions(`page ${locale}`, 60)]) {
        const card = forbiddenAt(position).at(-1);
        if (!card) continue;
        const text = await refusalOf(position, card);
        assertTrueAt(ABOUT_PLAYING, text, position, card);
        if (said.has(text)) continue;
        await screenshot(page, `refusal-${locale}-${said.add(text).size}`);
        const hidden = await page
          .locator(REFUSAL)
          .evaluate((box) => box.scrollHeight - box.clientHeight);
        assert.ok(hidden <= 1, `"${text}" is cut short`);
      }
      assert.equal(said.size, SENTENCES);
    });
  }
});
