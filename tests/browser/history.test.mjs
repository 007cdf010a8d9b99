import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { playOut, progressOf, startQuickGame, untilFolded } from '../api/support/history.mjs';
import { whenReviewed } from '../api/support/reviews.mjs';
import { until } from '../api/support/wait.mjs';
import { button, downloaded, link, panel, seeHeading, seeText } from './support/forms.mjs';
import { assertAccessible, PHONE, screenshot, usePages } from './support/pages.mjs';

describe('past games, in the browser', () => {
  const { server, visit } = usePages();
  const clients = [];
  let me, game, record;
  before(async () => {
    for (const name of ['Núria', 'Marcel·lí', 'Montserrat Puigdevall', 'Quim'])
      clients.push(await server.member(name));
    [me] = clients;
    await playOut(await startQuickGame(clients));
    await untilFolded(server.database);
    [game] = (await me.get('/v1/me/games')).items;
    record = await me.get(`/v1/games/${game.id}`);
  });
  const mineFirst = (perTeam) => `${perTeam[game.you % 2]}–${perTeam[1 - (game.you % 2)]}`;
  const hasWon = () => game.winner === game.you % 2;

  it('lists them, and replays each hand to the count that the server made', async () => {
    const page = await visit('/you/games', { as: me, size: PHONE });
    await page.getByLabel('Result').selectOption(hasWon() ? 'Lost' : 'Won');
    await seeText(page, 'No finished game');
    await page.getByLabel('Result').selectOption(hasWon() ? 'Won' : 'Lost');
    await seeText(page, mineFirst(game.score));
    await screenshot(page, 'games');
    await page.getByText(mineFirst(game.score)).click();

    const held = page.getByRole('group', { name: 'Núria' }).getByRole('img');
    await held.nth(11).waitFor();
    const { calls, tricks } = record.hands[0];
    await page.getByRole('slider').fill(`${calls.length + 3}`);
    await page.keyboard.press('ArrowRight');
    await seeText(page, `${record.players[tricks[1][0].seat].username} takes it.`);
    assert.equal(await held.count(), 11);
    await page.waitForURL(new RegExp(`step=${calls.length + 4}$`));
    await page.reload();
    await seeText(page, `${record.players[tricks[1][0].seat].username} takes it.`);
    await assertAccessible(page);
    await screenshot(page, 'replay');
    await button(page, 'Play').click();
    await seeText(page, 'Trick 2.');

    for (const { number, points, scored } of record.hands) {
      await page.getByRole('combobox', { name: 'Hand' }).selectOption(`${number}`);
      await button(page, 'To the end').click();
      await seeText(page, `Points: ${mineFirst(points)} · Scored: ${mineFirst(scored)}`);
    }
    assert.deepEqual(
      await downloaded(page, () => button(page, 'Download the record').click()),
      record,
    );
  });

  it("shows the coach's review, and goes to a mistake", async () => {
    const page = await visit(`/you/games/${game.id}`, { as: me });
    const path = `/v1/games/${game.id}/hands/1/review`;
    await Promise.all([
      page.waitForResponse((response) => new URL(response.url()).pathname === path),
      button(page, 'Review this hand').click(),
    ]);
    const { costliest, decisions } = await whenReviewed(me, path, { 'accept-language': 'en' });
    await seeHeading(page, 'Dearest mistakes: Núria');
    // The four played at random, so somebody went wrong.
    const [{ seat, text, decision }] = costliest;
    await page.getByLabel('Seen from').selectOption(`${seat}`);
    await page.getByText(text).first().click();
    await page.getByRole('heading', { name: /Mistake$/ }).waitFor();
    assert.equal(await page.getByRole('slider').inputValue(), `${decision + 1}`);
    assert.equal(await page.getByRole('rowheader').count(), decisions[decision].options.length);
    await seeText(page, decisions[decision].reasons[0].text);
    await assertAccessible(page);
    await screenshot(page, 'review');
  });

  it('names the dearest kind of mistake, and offers its position to try again', async () => {
    const english = { 'accept-language': 'en' };
    const path = `/v1/games/${game.id}/hands/1`;
    await me.post(`${path}/review`);
    const [{ seat }] = (await whenReviewed(me, `${path}/review`)).costliest;
    const player = clients.find(({ id }) => id === record.players[seat].id);
    const [kind] = await until(async () => {
      const { hands, kinds } = await player.get('/v1/me/progress/mistakes', english);
      return hands > 0 && kinds;
    });
    const { action, advice } = await player.get(
      `${path}/decisions/${kind.positions[0].decision}`,
      english,
    );
    const page = await visit('/you/progress', { as: player, size: PHONE });
    const item = panel(page, 'What costs you most').getByRole('listitem').first();
    await seeText(item, kind.text);
    await item.scrollIntoViewIfNeeded();
    await screenshot(page, 'mistakes');
    await button(item, 'Try again').click();

    const dialog = page.getByRole('dialog');
    const choose = (wanted) => dialog.locator(`[data-action="${wanted}"]`).click();
    await choose(action);
    await seeText(dialog, `There is better. ${advice.instruction.text}`);
    await seeText(
      dialog,
      advice.options.find((option) => option.action === action).reasons[0].text,
    );
    await assertAccessible(page);
    await screenshot(page, 'retry');
    await choose(advice.choice);
    await seeText(dialog, 'That is it.');
  });

  it('charts progress, and ranks the players', async () => {
    const { total, standing } = await progressOf(me);
    const page = await visit('/you', { as: me });
    await seeText(panel(page, 'Latest games'), mineFirst(game.score));
    await screenshot(page, 'profile');
    await link(page, 'Progress').click();
    await seeText(panel(page, 'Rating, by month'), `${standing.rating}`);
    await seeText(panel(page, 'Games won, by month'), `: ${total.wins * 100}%`);
    await seeText(panel(page, 'Best partners'), record.players[(game.you + 2) % 4].username);
    await assertAccessible(page);
    await screenshot(page, 'progress');

    await link(page, 'Rankings').click();
    const { items } = await me.get('/v1/leaderboards/ratings');
    await page.getByRole('listitem').nth(3).waitFor();
    assert.deepEqual(
      await page.getByRole('listitem').locator('bdi, strong').allInnerTexts(),
      items.flatMap(({ user, rating }) => [user.username, `${rating}`]),
    );
    await screenshot(page, 'rankings');
    await page.getByRole('radio', { name: 'Streaks' }).check();
    await seeText(page, 'Nobody is in this ranking yet.');
  });
});
