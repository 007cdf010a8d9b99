// The daily challenge across tabs, nights, devices and logins.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { calendarAtHour, playDaily } from '../api/support/daily.mjs';
import { whileAway } from './support/absence.mjs';
import { answer } from './support/daily.mjs';
import { button, link, logIn, seeHeading, seeText } from './support/forms.mjs';
import {
  assertAccessible,
  expectComplaint,
  PHONE,
  screenshot,
  usePages,
} from './support/pages.mjs';
import { doubleTap } from './support/taps.mjs';

describe('the daily page, as things change round it', () => {
  const { zone, daysAgo } = calendarAtHour(12);
  const { server, visit } = usePages({ TIME_ZONE: zone });
  let today, yesterday;
  before(async () => {
    today = await server.anonymous.get('/v1/daily');
    yesterday = await server.anonymous.get(`/v1/daily/${daysAgo(1)}`);
  });

  /** Opens the page as it was ten minutes before midnight, until the function that comes with it is called. */
  async function openYesterday() {
    const page = await visit('/learn', { size: PHONE });
    await page.clock.install();
    const ends_at = new Date(Date.now() + 600_000).toISOString();
    const json = { ...yesterday, ends_at, counts_until: ends_at };
    await page.route('**/v1/daily?*', (route) => route.fulfill({ json }));
    await link(page, 'Daily').click();
    await seeText(page, `No. ${yesterday.number}`);
    return [page, () => page.unroute('**/v1/daily?*')];
  }

  it("is that of the player's own date, wherever the server is", async () => {
    // These two are never on the same date.
    for (const timeZone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
      const dateNow = () => new Date().toLocaleDateString('sv-SE', { timeZone });
      const dates = [dateNow()];
      const page = await visit('/daily', { size: PHONE, timezoneId: timeZone });
      const shown = await page.locator('nav time').getAttribute('datetime');
      assert.ok([...dates, dateNow()].includes(shown), `${timeZone}: ${shown}`);
    }
  });

  it('ranks a guest who has just played, and says why the public board lacks them', async () => {
    const page = await visit('/daily', { size: PHONE });
    await playDaily(await server.guest(), today.date, 5);
    await answer(page, today, { missed: [0] });
    await seeText(page, 'Your rank, counting guests: 2 of 2');
    await assertAccessible(page);
    await screenshot(page, 'daily-rank', { fullPage: true });
    await link(page, 'The day’s ranking').click();
    await seeText(page, 'Nobody is in this ranking yet.');
    await seeText(page, 'This ranking has only players with an account.');
    await assertAccessible(page);
    await screenshot(page, 'rankings-guest');
    await page.getByRole('radio', { name: 'Friends' }).check();
    await seeText(page, '4/5');
  });

  it("ranks a player with an account as the board does, and leads to a past day's", async () => {
    const member = await server.member();
    await playDaily(await server.member(), today.date, 5);
    await playDaily(member, today.date, 3);
    const { you, players } = await member.get('/v1/leaderboards/daily');
    const page = await visit('/daily', { as: member, size: PHONE });
    await seeText(page, `Your rank: ${you.rank} of ${players}`);

    await playDaily(member, daysAgo(3), 3);
    await page.goto(`${server.url}/daily?date=${daysAgo(3)}`);
    await link(page, 'The day’s ranking').click();
    await page.getByRole('radio', { name: /^Daily of /, checked: true }).waitFor();
    await seeText(page, 'Nobody is in this ranking yet.');
  });

  it("offers today's tricks in a tab that was left overnight", async () => {
    const [page, passMidnight] = await openYesterday();
    await whileAway(page, passMidnight);
    await seeText(page, `No. ${today.number}`);
  });

  it("offers today's tricks at midnight in a tab that stayed on show", async () => {
    const [page, passMidnight] = await openYesterday();
    await passMidnight();
    await page.clock.fastForward('12:00');
    await seeText(page, `No. ${today.number}`);
  });

  it('shows the result in a second tab, and after another device has played', async () => {
    const page = await visit('/daily', { as: await server.guest(), size: PHONE });
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await seeText(tab, 'Trick 1 of 5');
    await answer(page, today);
    await seeHeading(tab, '5 out of 5');

    const player = await server.guest();
    const phone = await visit('/daily', { as: player, size: PHONE });
    await seeText(phone, 'Trick 1 of 5');
    await whileAway(phone, () => playDaily(player, today.date, 2));
    await seeHeading(phone, '2 out of 5');
  });

  it('keeps the tricks on show when it cannot catch up', async () => {
    const page = await visit('/daily', { as: await server.guest(), size: PHONE });
    await answer(page, today, { to: 1 });
    expectComplaint(page, /ERR_FAILED/);
    await page.route('**/v1/me/daily', (route) => route.abort());
    let failures = 0;
    const lastTry = page.waitForEvent('requestfailed', () => ++failures === 3);
    await whileAway(page, () => {});
    await lastTry;
    await answer(page, today, { from: 1, to: 4 });
  });

  it('says so when the answers that it sends are not the first', async () => {
    const player = await server.guest();
    const page = await visit('/daily', { as: player, size: PHONE });
    await answer(page, today, { to: 4 });
    await playDaily(player, today.date, 1);
    await answer(page, today, { from: 4 });
    await seeHeading(page, '1 out of 5');
    await seeText(page, 'You had already played this day');
  });

  for (const [first, score] of [
    ['as a guest', 0],
    ['with your account', 5],
  ]) {
    it(`says at a login that the attempt made first, ${first}, counts`, async () => {
      const [guest, member] = [await server.guest(), await server.member()];
      for (const client of score ? [member, guest] : [guest, member])
        await playDaily(client, today.date, client === guest ? 0 : 5);
      const page = await visit('/you/login', { as: guest, size: PHONE });
      await seeText(page, 'As a guest you scored 0/5');
      await screenshot(page, 'login-guest-daily');
      await logIn(page, member.credentials);
      await seeText(page, `stands at ${score}/5: you played it first ${first}`);
      await screenshot(page, 'login-guest-daily-told');
      await link(page, 'See it').click();
      await seeHeading(page, `${score} out of 5`);
    });
  }

  it('does not send the only attempt for a double tap on "Next"', async () => {
    const player = await server.guest();
    const page = await visit('/daily', { as: player, size: PHONE, hasTouch: true });
    await answer(page, today, { to: 4 });
    await page.getByRole('radio').first().check();
    await button(page, 'Back').click();
    const sent = [];
    page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
    await doubleTap(button(page, 'Next'), () => seeText(page, 'Trick 5 of 5'));
    await button(page, 'Back').click();
    await seeText(page, 'Trick 4 of 5');
    assert.deepEqual(sent, []);
  });
});
