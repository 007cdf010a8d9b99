// The day's deals and "play my cards", on a phone.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { found, join } from '../api/support/clubs.mjs';
import { calendarAtHour } from '../api/support/daily.mjs';
import { lastLegal, playDay, resultOf, scoredOn, setPars } from '../api/support/duplicate.mjs';
import { finishGame } from '../api/support/play.mjs';
import { befriend } from '../api/support/social.mjs';
import { PATIENCE_MS, until } from '../api/support/wait.mjs';
import { button, dialog, keptLogin, link, panel, pasted, seeGone } from './support/forms.mjs';
import { seeHeading, seeText, submit } from './support/forms.mjs';
import { assertAccessible, PHONE, screenshot, usePages } from './support/pages.mjs';
import { cardsOf, MY_CARD, playUntil } from './support/table.mjs';

const { zone, daysAgo } = calendarAtHour(12);
const today = daysAgo(0);
const COUNT = '.game[data-phase="between_hands"] .table-notice';

const signed = (number, digits = 0) =>
  number.toLocaleString('en-GB', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
const rowsOf = (scope) =>
  scope
    .getByRole('listitem')
    .allInnerTexts()
    .then((rows) => rows.map((row) => row.split(/\s+/).join(' ')));

async function look(page, name) {
  await assertAccessible(page);
  await screenshot(page, `duplicate-${name}`, { fullPage: true });
}

describe("the day's deals", () => {
  const { server, visit } = usePages({ TIME_ZONE: zone });

  let nuria, pau;

  before(async () => {
    [nuria, pau] = [await server.member('Núria'), await server.member('Pau')];
    await Promise.all([playDay(nuria, today), playDay(pau, today, { choose: lastLegal })]);
    // Under the sanitizers, working them out can take longer than a result waits.
    const hasPar = `SELECT has_par FROM duplicate_days WHERE day = '${today}'`;
    await until(async () => (await server.database.query(hasPar)) === 't', 5 * PATIENCE_MS);
  });

  /** What the server has for whoever is using the page. */
  async function resultAt(page, date) {
    const headers = { authorization: `Bearer ${(await keptLogin(page)).access_token}` };
    return (await server.anonymous.request('GET', `/v1/me/duplicate/${date}`, { headers })).body;
  }

  it('lead a new visitor from the home page, through four hands and a reload, to a result to share', async () => {
    const page = await visit('/', { size: PHONE });
    const door = page.getByRole('link', { name: /^Today’s deals/ });
    assert.ok((await door.boundingBox()).y < PHONE.height / 2, 'it needs no scrolling');
    await look(page, 'lobby');
    await door.click();
    await seeText(page, '2 people have played.');
    assert.equal(await keptLogin(page), null, 'looking makes no account');
    await look(page, 'invitation');
    await button(page, 'Play the four hands').click();

    for (const number of [1, 2, 3, 4]) {
      if (number === 3) {
        await playUntil(page, MY_CARD);
        const held = await cardsOf(page);
        await page.reload();
        await playUntil(page, MY_CARD);
        assert.deepEqual(await cardsOf(page), held);
        await page.locator('.slate').click();
        await dialog(page).getByRole('row').nth(2).waitFor();
        await screenshot(page, 'duplicate-so-far');
        await button(dialog(page), 'Close').click();
      }
      await playUntil(page, COUNT);
      const figures = page.locator(`${COUNT} .duplicate-tiles dd`);
      await figures.first().waitFor();
      const { gain, par, percentile } = (await resultAt(page, today)).hands[number - 1];
      assert.deepEqual(await figures.allInnerTexts(), [
        signed(gain),
        signed(par, 1),
        `${Math.round(percentile)}`,
      ]);
      if (number === 1) await look(page, 'after-hand');
      await button(page, 'Continue').click();
      await seeGone(page.locator(COUNT).filter({ hasText: `hand ${number}` }));
    }

    await button(page, 'Share it').click();
    const { total, rank, share } = await resultAt(page, today);
    await seeHeading(page, `Your result ${signed(total)}`);
    await seeText(page, `Place ${rank} of 3`);
    await seeText(page, 'Guests are not on the public board.');
    await seeText(page, 'Copied');
    assert.equal(await pasted(page), `${share}\n${server.url}/duplicate`);
    for (const number of [1, 2, 3, 4])
      await seeText(panel(page, `Hand ${number}`), 'Commonest trump');
    await look(page, 'result');

    await link(panel(page, 'Hand 1'), 'Compare and replay').click();
    await seeText(panel(page, 'Everybody'), 'Players: 3.');
    await button(page, 'See it with the coach').click();
    await page.locator('.replay-best').first().waitFor();
    await look(page, 'hand');
  });

  it('shows how friends and club-mates did, and opens the replay where two plays parted', async () => {
    await befriend(nuria, pau);
    await join(pau, await found(nuria));
    const page = await visit('/duplicate', { as: nuria, size: PHONE });
    const { total } = await resultOf(pau, today);
    for (const circle of ['Your friends', 'Your club-mates'])
      await seeText(
        panel(page, circle).getByRole('listitem').filter({ hasText: 'Pau' }),
        signed(total),
      );
    await link(panel(page, 'Hand 2'), 'Compare and replay').click();
    await button(page, 'Compare with Pau').click();
    await seeText(page, 'You and Pau first parted');
    const { comparison } = await nuria.get(`/v1/me/duplicate/${today}/hands/2?with=${pau.id}`);
    assert.equal(await page.getByRole('slider').inputValue(), `${comparison.parted.decision + 1}`);
    const caption = page.locator('.replay-caption p');
    await seeText(caption, 'You: ');
    await page.getByRole('radio', { name: 'Pau' }).check();
    await seeText(caption, 'Pau: ');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('Català');
    await seeHeading(page, 'Cara a cara');
    await look(page, 'hand-with-friend');
    await link(page, 'Enrere').click();
    await seeText(page, 'Trumfo més jugat');
    await look(page, 'result-in-catalan');
  });

  it('lets a past day be practised, and taken up again from the lobby', async () => {
    const date = daysAgo(1);
    await setPars(server, date);
    const page = await visit('/duplicate/days', { as: await server.guest(), size: PHONE });
    await submit(page, { 'Another day': date }, 'Open that day');
    await button(page, 'Play for practice').click();
    await page.locator('[data-card]').first().waitFor();
    await page.goto(`${server.url}/duplicate/days`);
    await seeText(panel(page, 'Your days'), 'Unfinished · Not ranked');
    await look(page, 'days');
    await link(page, 'Play').click();
    await page.locator('.lobby-table', { hasText: 'Duplicate' }).getByRole('link').click();
    await seeText(page, 'hand 1 of 4');
    assert.equal(page.url(), `${server.url}/duplicate/play?date=${date}`);
  });

  it('has boards by day, week and month, among everybody, friends or a club', async () => {
    const [monday, tuesday] = ['2025-03-03', '2025-03-04'];
    const [me, friend, mate, stranger] = await Promise.all(
      ['Rosa', 'Toni', 'Neus', 'Marc'].map((name) => server.member(name)),
    );
    await befriend(me, friend);
    await join(mate, await found(me));
    for (const date of [monday, tuesday]) await setPars(server, date);
    for (const [at, client] of [me, friend, mate, stranger].entries())
      await scoredOn(server, client, monday, [at, 0, 0, 1]);
    await scoredOn(server, me, tuesday, [0, 0, 0, 0]);
    const page = await visit(`/duplicate/boards?date=${monday}`, { as: me, size: PHONE });
    const board = page.locator('main .list');
    async function assertBoard(...rows) {
      await until(async () =>
        isDeepStrictEqual(
          (await rowsOf(board)).map((row) => row.replace(/ \p{Lu} /u, ' ')),
          rows,
        ),
      );
    }
    await assertBoard('1 Marc +4', '2 Neus +3', '3 Toni +2', '4 Rosa +1');
    await page.getByRole('radio', { name: 'Friends' }).check();
    await assertBoard('1 Toni +2', '2 Rosa +1');
    await page.getByRole('radio', { name: 'Club' }).check();
    await page.getByRole('radio', { name: 'Week' }).check();
    await seeHeading(page, '3 Mar – 9 Mar');
    await assertBoard('1 Rosa 2 days 201', '2 Neus 1 day 103');
    await look(page, 'boards');
    await page.getByRole('radio', { name: 'Month' }).check();
    await button(page, 'Later').click();
    await seeHeading(page, 'April 2025');
    await seeText(page, 'Nobody here has a result.');
  });

  it('lets staff strike a suspicious result, and take that back', async () => {
    const date = '2025-05-05';
    const cheat = await server.member('Tramposa');
    await setPars(server, date);
    await scoredOn(server, cheat, date, [40, 40, 40, 40]);
    const staff = await server.staff();
    staff.login.user = await staff.patch('/v1/me', { language: 'en' });
    const page = await visit('/staff/duplicate', { as: staff, size: PHONE });
    await page.getByLabel('Day', { exact: true }).fill(date);
    await seeText(page, 'Far above par');
    await button(page.getByRole('listitem').filter({ hasText: 'Tramposa' }), 'Strike').click();
    await submit(dialog(page), { Reason: 'Played twice' }, 'Strike');
    await button(page, 'Restore').waitFor();
    await look(page, 'staff');
    assert.equal((await resultOf(cheat, date)).strike_reason, 'Played twice');
    await button(page, 'Restore').click();
    await button(page, 'Strike').waitFor();
    assert.equal((await resultOf(cheat, date)).strike_reason, null);
  });

  it('sends a hand to a friend with no account, and shows both of them the two plays', async () => {
    const {
      table,
      clients: [sender],
    } = await finishGame(server);
    const senders = await visit(`/you/games/${table.id}`, { as: sender, size: PHONE });
    await button(senders, 'Play my cards').click();
    const address = await dialog(senders).getByLabel('The link').inputValue();
    await look(senders, 'link');

    const page = await visit(address, { size: PHONE });
    await seeText(page, 'dares you to play their cards');
    await look(page, 'dare');
    await button(page, 'Play the hand').click();
    await playUntil(page, MY_CARD);
    const [hand] = (await sender.get(`/v1/games/${table.id}`)).hands;
    assert.deepEqual((await cardsOf(page)).slice().sort(), hand.deal[0].slice().sort());
    await playUntil(page, COUNT);
    await button(page, 'Continue').click();
    await seeHeading(page, 'Side by side');
    const gain = signed(hand.scored[0] - hand.scored[1]);
    const gains = await page.locator('.duplicate-tricks strong').allInnerTexts();
    assert.equal(gains[1], gain);
    await look(page, 'side-by-side');

    await link(dialog(senders), 'Who has played them').click();
    await senders.getByRole('button', { name: /^Compare with/ }).click();
    await seeHeading(senders, 'Side by side');
    assert.deepEqual(
      await senders.locator('.duplicate-tricks strong').allInnerTexts(),
      gains.slice().reverse(),
    );
    await look(senders, 'sent');
    await button(senders, 'Withdraw the link').click();
    await button(dialog(senders), 'Withdraw the link').click();
    await seeText(senders, 'You have sent and played none yet.');
  });
});
