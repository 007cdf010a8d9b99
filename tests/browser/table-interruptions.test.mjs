// A game on a phone, with a finger that taps twice, a line that drops, and a second tab.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isMyTurn, playUntil as playFor, seatPeople, startGame } from '../api/support/play.mjs';
import { cuttableLine } from './support/absence.mjs';
import { button, dialog, seeGone, seeText } from './support/forms.mjs';
import { expectComplaint, PHONE, screenshot, usePages } from './support/pages.mjs';
import { GAME_OVER, MY_CARD, playUntil, tap, visitSoloGame } from './support/table.mjs';
import { doubleTap, middleOf, tapAgainAt, tapAt } from './support/taps.mjs';

/** Puts a control under the finger, wherever this screen's fonts and words have laid it. */
async function moveUnder(locator, point) {
  const { x, y } = await middleOf(locator);
  await locator.evaluate(
    (one, by) => (one.style.translate = by),
    `${point.x - x}px ${point.y - y}px`,
  );
  const isUnder = (one, at) => one.contains(document.elementFromPoint(at.x, at.y));
  assert.ok(await locator.evaluate(isUnder, point));
}

describe('a game that is interrupted', () => {
  const pages = usePages();
  const { server, visit } = pages;
  const onPhone = (path, as) => visit(path, { as, size: PHONE, hasTouch: true });

  async function visitMyLead() {
    const game = await startGame(server);
    const me = await playFor(game.players, (view) => isMyTurn(view) && view.phase === 'playing');
    const page = await onPhone(`/t/${game.table.id}`, game.clients[me.view.you]);
    await page.locator(MY_CARD).first().waitFor();
    return { ...game, me, page };
  }

  it('declares nothing on the second tap of the button that led to it', async () => {
    const { table, host, clients } = await seatPeople(server);
    const { turn } = await host.at(table, 'start');
    const page = await onPhone('/', clients[turn.seat]);
    const way = page.getByRole('link', { name: 'Return' });
    await way.evaluate((one) => one.scrollIntoView({ block: 'center' }));
    await doubleTap(way, async (point) => {
      await page.locator('.calls').waitFor();
      await screenshot(page, 'calls');
      await moveUnder(page.locator('.calls'), point);
      await moveUnder(button(page, 'Cups'), point);
    });
    const watch = await host.watch(table);
    await button(page, 'Delegate').press('Enter');
    const { hand } = await watch.until((view) => view.hand.calls.length > 0);
    assert.equal(hand.calls[0].action, 'delegate');
  });

  it('stays on the final score after a double tap on the last “Continue”', async () => {
    const { page, table } = await visitSoloGame(pages, { max_hands: 1 });
    await playUntil(page, '.table-notice');
    await doubleTap(button(page, 'Continue'), async (point) => {
      await page.locator(GAME_OVER).waitFor();
      await screenshot(page, 'final-score');
      await moveUnder(page.getByRole('link', { name: 'To the lobby' }), point);
    });
    assert.equal(page.url(), `${server.url}/t/${table.id}`);
  });

  it('opens the menu once, and closes it once', async () => {
    const { page } = await visitMyLead();
    const menu = await middleOf(button(page, 'This table'));
    await doubleTap(button(page, 'This table'), () => dialog(page).waitFor());
    assert.equal(await page.getByRole('dialog').count(), 1);
    await tapAt(page, { x: 5, y: menu.y });
    await seeGone(page.getByRole('dialog'));
    await tapAgainAt(page, { x: 25, y: menu.y });
    assert.equal(await page.getByRole('dialog').count(), 0);
  });

  it('says at once that a card tapped offline must wait, and then plays it', async () => {
    const { page, me } = await visitMyLead();
    const whileCut = await cuttableLine(page);
    const card = await page.locator(MY_CARD).first().getAttribute('data-card');
    expectComplaint(page, /ERR_INTERNET_DISCONNECTED/);
    await whileCut(async () => {
      await seeText(page, 'The connection is lost');
      await tap(page, MY_CARD);
      assert.match(await page.locator('.prompt p').innerText(), /^No connection/);
      await screenshot(page, 'card-offline');
    });
    await me.until(({ hand }) => hand.trick[0]?.card === card);
    await seeGone(page.locator('.prompt').getByText('No connection'));
  });

  it('says that a card is on its way over a line that is silent', async () => {
    const { page } = await visitMyLead();
    await page.routeWebSocket(/\/v1\/ws$/, (near) => {
      const far = near.connectToServer();
      near.onMessage((text) => JSON.parse(text).type === 'act' || far.send(text));
    });
    await page.reload();
    await page.locator(MY_CARD).first().waitFor();
    await tap(page, MY_CARD);
    await seeText(page.locator('.prompt'), 'Sending your move');
  });

  it('counts the chat that was missed while offline, and not what was removed', async () => {
    const { page, me, clients, table } = await visitMyLead();
    const other = clients[(me.view.you + 1) % 4];
    const say = (text) => other.post(`/v1/tables/${table.id}/messages`, { text });
    const whileCut = await cuttableLine(page);
    await button(page, 'Chat').waitFor();
    let first;
    await whileCut(async () => {
      first = await say('Hi ets?');
      await say('Et toca');
    });
    await button(page, 'Chat: 2 unread').waitFor();
    await (await server.staff('moderator')).delete(`/v1/admin/messages/${first.id}`);
    await button(page, 'Chat: 1 unread').tap();
    await seeText(dialog(page), 'Et toca');
    await button(page, 'Close').tap();
    await button(page, 'Chat').waitFor();
  });

  it('does not keep a second tab at a count that the player has gone past', async () => {
    const { page, client, table } = await visitSoloGame(pages, {
      max_hands: 2,
      doubling: '2-3-4',
      sant_vicenc: 'never',
    });
    await playUntil(page, MY_CARD);
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await tab.locator(MY_CARD).first().waitFor();
    await playUntil(page, '.table-notice');
    await button(tab, 'Continue').waitFor();
    const isPastFirstCard = async () => {
      const { hand } = await client.view(table);
      return hand.number === 2 && hand.cards.length < 12;
    };
    await playUntil(page, MY_CARD, { isDone: isPastFirstCard });
    const { turn } = await client.view(table);
    await tab.locator(`.game[data-turn="${turn.number}"]`).waitFor();
  });

  it('says why, when the server stops sending it the table', async () => {
    const { page, table } = await visitMyLead();
    let line;
    await page.routeWebSocket(/\/v1\/ws$/, (near) => (line = near).connectToServer());
    await page.reload();
    await seeText(page.getByRole('group', { name: 'Opposite' }), 'partner');
    line.send(JSON.stringify({ type: 'error', code: 'too_many_spectators', unwatched: table.id }));
    await seeText(page.getByRole('alert'), 'too many spectators');
  });

  it('tells a player whom the host removes', async () => {
    const { table, host, clients } = await seatPeople(server, { people: 2 });
    const page = await visit(`/t/${table.id}`, { as: clients[1], size: PHONE });
    await button(page, 'Leave the table').waitFor();
    await host.delete(`/v1/tables/${table.id}/players/${clients[1].id}`);
    await seeText(page.getByRole('alert'), 'You no longer have a seat');
  });
});
