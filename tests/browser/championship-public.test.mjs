// A championship for those with no account: its page, the projector, its paper and the slips.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Championship } from '../api/support/tournaments.mjs';
import {
  addressOf,
  nameOf,
  openSection,
  scan,
  somePairs,
  tableRow,
  WALL,
} from './support/championships.mjs';
import {
  button,
  dialog,
  keptLogin,
  link,
  panel,
  seeGone,
  seeHeading,
  seeText,
} from './support/forms.mjs';
import {
  assertAccessible,
  expectComplaint,
  PHONE,
  screenshot,
  usePages,
} from './support/pages.mjs';

describe('a championship’s public', () => {
  const { server, visit } = usePages();

  async function withNames(count, settings) {
    const cup = await Championship.create(await server.guest(), settings);
    await cup.import(somePairs(count).join('\n'));
    cup.pairs = await cup.list('pairs');
    return cup;
  }

  it('finds its table and sees why one pair is above another, and no guest is made', async () => {
    const cup = await withNames(4, { rounds: 2, tie_breaks: ['wins', 'point_difference'] });
    const page = await visit(addressOf(cup), { size: PHONE });
    await seeText(page, 'Not begun yet');
    const { matches } = await cup.pair(1);
    const nuria = cup.pairs[2];
    const [own, other] = matches[0].pairs.includes(nuria.id) ? matches : matches.slice().reverse();
    await page.getByLabel('Find your table').fill(' NURIA');
    await seeGone(tableRow(page, other.table_number));
    await seeText(tableRow(page, own.table_number), nameOf(nuria));
    await assertAccessible(page);
    await screenshot(page, 'championship-find');

    await page.getByLabel('Find your table').fill('');
    await cup.result(matches[0], [110, 50]);
    await cup.result(matches[1], [101, 80]);
    await page.goto(new URL(addressOf(cup, 'standings'), server.url).href);
    const [upper, lower] = matches.map(({ pairs }) =>
      nameOf(cup.pairs.find(({ id }) => id === pairs[0])),
    );
    await seeText(page.getByRole('row').nth(1), 'Ahead on point difference');
    await button(page, lower).click();
    await seeText(dialog(page), `${upper} are above ${lower} on point difference (+60 to +21).`);
    await screenshot(page, 'championship-why');
    await cup.result(matches[1], [121, 0]);
    await seeText(dialog(page), `${lower} are above ${upper} on point difference (+121 to +60).`);
    assert.equal(await keptLogin(page), null);
  });

  it('is told when the page is cut off, and catches up afterwards', async () => {
    const cup = await withNames(4, { rounds: 2 });
    const page = await visit(addressOf(cup, 'projector'), { size: WALL });
    await seeText(page, 'Not begun yet');
    expectComplaint(page, /ERR_FAILED/);
    await page.route('**/v1/**', (route) => route.abort());
    await cup.organiser.patch(cup.path, { name: 'Hivern' });
    await seeText(page, 'The connection is lost.');
    const { matches } = await cup.pair(1);
    await cup.result(matches[0], [117, 50]);
    await page.unrouteAll({ behavior: 'wait' });
    await seeText(tableRow(page, 1), '117');
    await seeGone(page.getByText('The connection is lost.'));
  });

  it('holds back in a rush of changes at a large café, and still misses none', async () => {
    const cup = await Championship.of(server, 100);
    const openedAt = performance.now();
    const page = await visit(addressOf(cup), { size: PHONE });
    for (let change = 1; change <= 11; change++) {
      await cup.organiser.patch(cup.path, { name: `Festa ${change}` });
      await seeHeading(page, `Festa ${change}`);
    }
    // It has shown at least 11 versions: 8 at once, and the rest 4 seconds apart.
    assert.ok(performance.now() - openedAt >= 2 * 4000);
  });

  it('follows groups into the bracket', async () => {
    const cup = await withNames(16, { format: 'groups', groups: 4, qualifiers: 2 });
    await cup.play(1);
    const page = await visit(addressOf(cup, 'standings'), { size: PHONE });
    await panel(page, 'Group 4').waitFor();
    assert.equal(await panel(page, 'Group 1').getByRole('rowheader').count(), 4);
    await screenshot(page, 'championship-groups', { fullPage: true });
    await openSection(page, 'Bracket');
    await seeText(page, 'The bracket is drawn when the groups are over.');
    for (const round of [2, 3, 4]) await cup.play(round);
    await seeHeading(page, 'Quarter-finals');
    const bracket = await cup.list('matches?bracket=true');
    const winners = [4, 5].map((slot) => bracket.find((one) => one.slot === slot).winner);
    const semifinal = panel(page, 'Bracket').getByRole('list').nth(1).getByRole('listitem').first();
    for (const id of winners)
      await seeText(semifinal, nameOf(cup.pairs.find((one) => one.id === id)));
    await assertAccessible(page);
    await screenshot(page, 'championship-bracket-phone', { fullPage: true });
    const wall = await visit(addressOf(cup, 'projector?show=bracket'), { size: WALL });
    await seeHeading(wall, 'Final');
    await screenshot(wall, 'championship-bracket');
  });

  it('sees the final standings of groups as one list, on the page and on paper', async () => {
    const cup = await withNames(8, { preset: 'girona' });
    await cup.playToEnd();
    const names = (await cup.list('standings')).map(nameOf);
    for (const section of ['standings', 'print?sheet=standings']) {
      const page = await visit(addressOf(cup, section));
      await seeText(page, 'compared per match played');
      const shown = await page.locator('.champ-standings tbody th').allInnerTexts();
      assert.deepEqual(
        shown.map((text) => names.find((name) => text.startsWith(name))),
        names,
      );
      assert.equal(await page.locator('.champ-standings').count(), 1);
    }
  });

  it('reads both full names in the standings on a small projector', async () => {
    const cup = await Championship.create(await server.guest());
    const row = (n) => `Montserrat Puigdomènech ${n},Albert Martínez Serra\n`;
    await cup.import(Array.from({ length: 12 }, (_, n) => row(n)).join(''));
    await cup.play(1, () => [101, 50]);
    const wall = await visit(addressOf(cup, 'projector'), { size: { width: 1024, height: 768 } });
    const name = wall.locator('.projector-name').last();
    const fits = (cell) =>
      cell.scrollWidth <= cell.clientWidth && cell.scrollHeight < 1.2 * cell.clientHeight;
    assert.ok(await name.evaluate(fits));
    await screenshot(wall, 'championship-projector-small');
  });

  it('sees a long list turn its pages on the projector, and the clock run out', async () => {
    const cup = await Championship.of(server, 60);
    await cup.pair(1);
    const wall = await visit('/championships', { size: WALL });
    await wall.clock.install();
    await wall.goto(new URL(addressOf(cup, 'projector'), server.url).href);
    const pageShown = async () =>
      (await wall.getByText(/^Page \d of 2/).innerText()).match(/\d/)[0];
    await seeText(wall, /^Page \d of 2/);
    await wall.clock.pauseAt(await wall.evaluate(() => Date.now() + 3_600_000));
    const seen = new Set();
    for (let turn = 0; turn < 2; turn++) {
      for (const number of await wall.locator('.champ-table').allInnerTexts()) seen.add(number);
      assert.ok(await wall.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
      const next = 3 - (await pageShown());
      await wall.clock.runFor(12_000);
      await seeText(wall, `Page ${next} of 2`);
    }
    assert.equal(seen.size, 30);
    await wall.clock.resume();
    await cup.organiser.put(`${cup.path}/clock`, { running: false, seconds: 125 });
    await seeText(wall.getByRole('timer'), '2:05 paused');
    await cup.organiser.put(`${cup.path}/clock`, { running: true, seconds: 0 });
    await seeText(wall.getByRole('timer'), 'Time!');
  });

  it('sends a result from the QR code on a printed slip, which the organiser confirms', async () => {
    const cup = await withNames(13, { rounds: 3 });
    const { matches } = await cup.pair(1);
    const desk = await visit(addressOf(cup), { as: cup.organiser });
    await link(desk, 'Print').click();
    await desk.getByRole('radio', { name: 'Slips' }).check();
    const slip = desk.getByRole('listitem').filter({ hasText: 'Round 1, table 2' });
    const address = await scan(slip.getByRole('img'));
    await assertAccessible(desk);
    await link(desk, 'Back').click();

    const phone = await visit(address, { size: PHONE, refusals: [403] });
    await seeHeading(phone, 'Round 1, table 2');
    async function send(score) {
      for (const side of [0, 1])
        await phone.getByRole('spinbutton').nth(side).fill(`${score[side]}`);
      await button(phone, 'Send the result').click();
    }
    await phone.goto(`${address}0`);
    await send([55, 103]);
    await seeText(phone, 'This is not that table’s slip.');
    await phone.goto(address);
    await assertAccessible(phone);
    await screenshot(phone, 'championship-slip');
    await send([55, 103]);
    await seeText(phone, 'You have sent 55–103.');
    await seeText(tableRow(desk, 2), 'Sent in: 55–103');
    assert.equal((await cup.get(`/matches/${matches[1].id}`)).outcome, 'pending');
    await screenshot(desk, 'championship-desk');
    await button(tableRow(desk, 2), 'Confirm').click();
    await seeText(phone, 'The result is in.');
    assert.deepEqual((await cup.get(`/matches/${matches[1].id}`)).score, [55, 103]);
    assert.equal(await keptLogin(phone), null);
  });

  it('gets sheets that fit their paper, with nothing of the site on them', async () => {
    const cup = await withNames(41);
    await cup.play(1);
    await cup.pair(2);
    const sheets = { tables: [21, 1], names: [41, 1], slips: [20, 4], standings: [41, 1] };
    for (const [sheet, [rows, pages]] of Object.entries(sheets)) {
      const page = await visit(addressOf(cup, `print?sheet=${sheet}`), {
        as: cup.organiser,
        size: { width: 703, height: 1032 },
      });
      await page
        .locator('.sheet :is(li, .champ-rank)')
        .nth(rows - 1)
        .waitFor();
      await page.emulateMedia({ media: 'print' });
      assert.equal(await page.getByRole('link').or(page.getByRole('button')).count(), 0);
      await screenshot(page, `championship-print-${sheet}`);
      const pdf = await page.pdf({ format: 'A4' });
      assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, pages, sheet);
    }
  });

  it('gives up its wait for news on leaving, so that no connection stays taken', async () => {
    const cup = await Championship.create(await server.guest(), { name: 'Copa d’hivern' });
    const page = await visit('/', { as: cup.organiser, size: PHONE, locale: 'ca' });
    const isWait = (request) => request.url().includes('?after=');
    await link(page, 'Mira els campionats').click();
    await Promise.all([
      page.waitForRequest(isWait),
      page.getByRole('link', { name: 'Copa d’hivern' }).click(),
    ]);
    await Promise.all([page.waitForEvent('requestfailed', isWait), page.goBack()]);
    await seeHeading(page, 'Els teus campionats');
    await assertAccessible(page);
  });
});
