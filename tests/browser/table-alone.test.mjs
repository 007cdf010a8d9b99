// The table page, for one person with three bots.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { until } from '../api/support/wait.mjs';
import { button } from './support/forms.mjs';
import {
  assertAccessible,
  expectComplaint,
  PHONE,
  screenshot,
  usePages,
} from './support/pages.mjs';
import {
  announced,
  cardsOf,
  FORBIDDEN_CARD,
  GAME_OVER,
  MY_CALL,
  MY_CARD,
  MY_TURN,
  playUntil,
  tableOf,
  tap,
  visitSoloGame,
} from './support/table.mjs';

const REASONS = { must_follow_suit: /must follow suit/, must_beat: /must beat/ };
const FINGER_PX = 44;
const MID_HAND = `.game:has(.pile):has(.trick:not([data-goes-to]) .trick-play) ${MY_CARD}`;
const SMALL_WINDOWS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

const cellsOf = (page, rows) =>
  page
    .locator(rows)
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.innerText)));

/** For each card, how many pixels a finger has in which to hit it, across and down. */
function reachOfCards(page) {
  return page.locator('[data-card]').evaluateAll((cards) =>
    cards.map((card) => {
      const { left, top } = card.getBoundingClientRect();
      const isHit = (x, y) => card.contains(document.elementFromPoint(left + x, top + y));
      const steps = [...Array(150).keys()];
      return [steps.filter((x) => isHit(x, 22)).length, steps.filter((y) => isHit(22, y)).length];
    }),
  );
}

/** A handle whose `cards` resolves to how many lie on the felt when the next trick is won. */
function watchForTakenTrick(page) {
  return page.locator('.trick').evaluateHandle((trick) => ({
    cards: new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(trick.children.length));
      observer.observe(trick, { attributeFilter: ['data-goes-to'] });
    }),
  }));
}

async function byKeyboard(page, selector) {
  if (selector === MY_CARD) {
    await page.locator(`${MY_CARD}:focus`).waitFor();
  } else {
    await page.locator('.calls:focus, .table-notice:focus').waitFor();
    await page.keyboard.press(selector === MY_CALL ? 'ArrowRight' : 'Tab');
  }
  await page.keyboard.press('Enter');
}

describe('the table page, with bots', () => {
  const pages = usePages();
  const { server, visit } = pages;

  it('deals to a newcomer after one click, in their language', async () => {
    const page = await visit('/', { size: PHONE, locale: 'ca' });
    await button(page, 'Juga amb bots').waitFor();
    await assertAccessible(page);
    await button(page, 'Juga amb bots').click();
    await page.getByRole('toolbar', { name: 'Les teves cartes' }).waitFor();
    assert.equal((await cardsOf(page)).length, 12);
    await page.goBack();
    await page.getByRole('link', { name: 'Torna-hi' }).click();
    await page.getByRole('toolbar', { name: 'Les teves cartes' }).waitFor();
  });

  it('plays a whole game under chosen rules, cuts each deal, and starts a rematch', async () => {
    const client = await server.guest();
    const page = await visit('/', { as: client, size: PHONE });
    await button(page, 'New table').click();
    const form = page.getByRole('dialog');
    await form.getByLabel('Obligada').check();
    await form.getByLabel('Beginner').check();
    await form.getByText('More rules').click();
    await form.getByLabel('Points to win').fill('301');
    await form.getByLabel('Limit of hands').fill('2');
    await form.getByLabel('×2 ×3 ×4').check();
    await assertAccessible(page);
    await button(page, 'Make the table').click();
    await button(page, 'Start').waitFor();
    const table = tableOf(page);
    await until(async () => (await client.view(table)).next_cuts[0]);
    await button(page, 'Start').click();

    await playUntil(page, '.table-notice');
    const [first] = (await client.get(`/v1/games/${table.id}`)).hands;
    const counted = await cellsOf(page, '.table-notice tfoot tr');
    assert.deepEqual(counted, [['Points', ...first.points.map(String)]]);
    await assertAccessible(page);

    await playUntil(page, GAME_OVER);
    const { hands, score, winner, rules } = await client.get(`/v1/games/${table.id}`);
    assert.deepEqual([rules.variant, rules.doubling, hands.length], ['obligada', '2-3-4', 2]);
    assert.equal(new Set(hands.map(({ cuts }) => cuts[0]).filter(Boolean)).size, 2);
    await page.reload();
    const verdict = ['You have won!', 'You have lost'][winner] ?? 'A draw';
    await page.getByRole('heading', { name: verdict }).waitFor();
    assert.deepEqual(await page.locator('.final-points').allInnerTexts(), score.map(String));
    await assertAccessible(page);
    await page.getByRole('button', { name: 'Score sheet' }).click();
    await page.locator('.score-sheet tbody tr').nth(1).waitFor();
    assert.deepEqual(
      (await cellsOf(page, '.score-sheet tbody tr')).map((row) => row.slice(1)),
      hands.map(({ points, scored }) => [
        points.join('–'),
        ...scored.map((gain) => `${gain || '–'}`),
      ]),
    );
    await page.keyboard.press('Escape');

    await button(page, 'Rematch').click();
    await page.locator('[data-card]').nth(11).waitFor();
    assert.equal(tableOf(page).id, (await client.view(table)).rematch);
  });

  it('says why a card may not be played, marks the winning one, and shows the whole trick', async () => {
    const { page, client, table } = await visitSoloGame(pages);
    await playUntil(page, FORBIDDEN_CARD);
    const { hand, turn } = await client.view(table);
    const position = { trump: hand.trump, trick: hand.trick.map(({ card }) => card) };
    const { illegal } = await client.post('/v1/rules/legal', { ...position, hand: hand.cards });
    assert.equal(await page.locator(FORBIDDEN_CARD).count(), illegal.length);
    await tap(page, `[data-card="${illegal[0].card}"]`);
    await page.locator('.prompt').getByText(REASONS[illegal[0].code]).waitFor();
    await until(async () => REASONS[illegal[0].code].test(await announced(page)));
    assert.equal((await client.view(table)).turn.number, turn.number);

    const { winner } = await client.post('/v1/rules/winner', position);
    const shown = await page
      .locator('.trick-play')
      .evaluateAll((all) => all.map(({ dataset }) => [dataset.place, 'winning' in dataset]));
    const places = ['bottom', 'right', 'top', 'left'];
    assert.deepEqual(
      shown,
      hand.trick.map(({ seat }, at) => [places[seat], at === winner]),
    );
    await assertAccessible(page);

    const taken = await watchForTakenTrick(page);
    await tap(page, MY_CARD);
    assert.equal(await taken.evaluate(({ cards }) => cards), 4);
  });

  it('shows a hint with its reason, and its figures and deductions a tap away', async () => {
    const { page, client, table } = await visitSoloGame(pages);
    const getHint = () => client.get(`/v1/tables/${table.id}/hint`, { 'Accept-Language': 'en' });
    let hint;
    const isWorse = ({ standing }) => standing === 'worse';
    await playUntil(page, MY_CARD, {
      async isDone() {
        hint = await getHint();
        return hint.deductions.length > 0 && hint.holders.length > 0 && hint.options.some(isWorse);
      },
    });
    await button(page, 'Hint').click();
    assert.equal(await page.locator('[data-advised]').getAttribute('data-card'), hint.choice);
    const remark = (text) => page.locator('.prompt').getByText(text).waitFor();
    await remark(`${hint.instruction.text} ${hint.options[0].reasons[0].text}`);
    await screenshot(page, 'hint');

    await button(page, 'Why?').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByText(hint.deductions[0].text).waitFor();
    const shown = await dialog.locator('.coach-options th + td').allInnerTexts();
    assert.equal(shown.length, hint.options.length);
    hint.options.forEach(({ points }, at) => assert.ok(Math.abs(shown[at] - points) < 0.051));
    await dialog.getByText('Who probably has').click();
    const chances = await dialog.locator('.coach-holders td').allInnerTexts();
    hint.holders
      .flatMap(({ left, partner, right }) => [left, partner, right])
      .forEach((chance, at) => {
        const percent = { No: 0, Yes: 100 }[chances[at]] ?? /\d+/.exec(chances[at])[0];
        assert.ok(Math.abs(percent - 100 * chance) <= 5.01, `${chances[at]} for ${chance}`);
      });
    await assertAccessible(page);
    await screenshot(page, 'hint-details');
    await page.keyboard.press('Escape');

    const { action, reasons } = hint.options.find(isWorse);
    const card = page.locator(`[data-card="${action}"]`);
    await card.press('Enter');
    await remark(reasons[0].text);
    await screenshot(page, 'hint-doubt');
    assert.equal((await client.view(table)).turn.number, hint.turn);
    await card.press('Enter');
    await card.waitFor({ state: 'detached' });
  });

  it('comes back to the same card after a reload, and after the server is killed', async () => {
    const { page, client, table } = await visitSoloGame(pages);
    await playUntil(page, MID_HAND);
    const trick = () => page.locator('.trick').ariaSnapshot();
    const before = [await cardsOf(page), await trick()];
    await page.reload();
    await page.locator(MY_CARD).first().waitFor();
    assert.deepEqual([await cardsOf(page), await trick()], before);

    expectComplaint(page, /WebSocket connection|ERR_CONNECTION_/);
    server.settings.LISTEN = new URL(server.url).host;
    await server.stop('SIGKILL');
    await page.getByText('The connection is lost').waitFor();
    const card = await page.locator(MY_CARD).first().getAttribute('data-card');
    await tap(page, MY_CARD);
    await server.start();
    await page.locator(`[data-card="${card}"]`).waitFor({ state: 'detached' });
    await page.getByText('The connection is lost').waitFor({ state: 'detached' });
    assert.ok(!(await client.view(table)).hand.cards.includes(card));
    await playUntil(page, MY_TURN);
  });

  it('can be played with the keyboard alone, and is told to a screen reader', async () => {
    const { page } = await visitSoloGame(pages, { max_hands: 1 });
    await playUntil(page, MY_CARD, { press: byKeyboard });
    const cards = await cardsOf(page);
    const focused = () => page.locator(':focus').getAttribute('data-card');
    await page.locator(`${MY_CARD}:focus`).waitFor();
    const start = await focused();
    await page.keyboard.press('End');
    assert.equal(await focused(), cards.at(-1));
    await page.keyboard.press('ArrowRight');
    assert.equal(await focused(), cards[0]);
    for (let at = 0; cards[at] !== start; at++) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await until(async () => /takes the trick, worth \d+/.test(await announced(page)));
    await playUntil(page, GAME_OVER, { press: byKeyboard });
    await page.locator('.table-notice:focus').waitFor();
    await until(async () => /You have (won|lost)|A draw/.test(await announced(page)));
  });

  it('gives each of twelve cards a finger’s room on a small phone, with no scrolling', async () => {
    const { page } = await visitSoloGame(pages);
    await playUntil(page, MY_CARD);
    for (const size of SMALL_WINDOWS) {
      await page.setViewportSize(size);
      const reach = await reachOfCards(page);
      assert.equal(reach.length, 12);
      assert.ok(Math.min(...reach.flat()) >= FINGER_PX, `${size.width} px: ${reach.join(' ')}`);
      const { scrollWidth, scrollHeight } = await page.evaluate(() => {
        const root = document.documentElement;
        return { scrollWidth: root.scrollWidth, scrollHeight: root.scrollHeight };
      });
      assert.deepEqual({ width: scrollWidth, height: scrollHeight }, size);
    }
  });
});
