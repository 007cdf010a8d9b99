// The table page, when a frame is lost, the page falls behind, a finger slips or the login ends.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isMyTurn, playUntil, startGame } from '../api/support/play.mjs';
import { button, seeGone, seeHeading, seeText } from './support/forms.mjs';
import { expectRefusal, PHONE, usePages } from './support/pages.mjs';
import { cardsOf, MY_CARD, tap } from './support/table.mjs';
import { tapAgainAt, tapAt } from './support/taps.mjs';

const TURN_SECONDS = 600;

const seeTurn = (page, { turn }) => page.locator(`.game[data-turn="${turn.number}"]`).waitFor();

describe('the table page, when something goes amiss', () => {
  const { server, visit } = usePages();

  /** Four people play until it is the turn of one for whom `isReady`, who then opens the page. */
  async function visitGame(isReady = ({ phase }) => phase === 'playing') {
    const game = await startGame(server, { rules: { turn_seconds: TURN_SECONDS, target: 301 } });
    const isWanted = ({ view }) => isMyTurn(view) && isReady(view);
    await playUntil(game.players, () => game.players.some(isWanted));
    const me = game.players.find(isWanted);
    const client = game.clients[me.view.you];
    const page = await visit(`/t/${game.table.id}`, { as: client, size: PHONE });
    await seeTurn(page, me.view);
    return { ...game, me, client, page };
  }

  it('asks for the table afresh when an update is lost', async () => {
    const { page, me, players } = await visitGame();
    const lost = me.view.seq + 1;
    const seen = [];
    await page.routeWebSocket(/\/v1\/ws$/, (socket) =>
      socket.connectToServer().onMessage((text) => {
        const { type, seq } = JSON.parse(text);
        seen.push(type);
        if (type !== 'update' || seq < lost || seen.includes('lost')) return socket.send(text);
        seen.push('lost');
      }),
    );
    await page.reload();
    await seeTurn(page, me.view);
    await playUntil(players, () => me.view.hand.trick.length === 2);
    await seeTurn(page, me.view);
    assert.ok(seen.lastIndexOf('snapshot') > seen.indexOf('lost') && seen.includes('lost'));
    assert.deepEqual((await cardsOf(page)).sort(), [...me.view.hand.cards].sort());
  });

  it('does not spend the end of a turn on showing what came before it', async () => {
    const { page, me, players } = await visitGame();
    // No pause ends and no ping sets the clock right, so each turn seems to have one second left.
    await page.evaluate(
      (ahead) => {
        const { now } = Date;
        Date.now = () => now() + ahead;
        for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
        window.setTimeout = () => 0;
      },
      (TURN_SECONDS - 1) * 1000,
    );
    await playUntil(players, () => isMyTurn(me.view) && me.view.hand.trick.length >= 2);
    await seeTurn(page, me.view);
    assert.equal(await page.locator(MY_CARD).count(), me.view.turn.legal.length);
  });

  it('plays no card on the second tap of a double tap', async () => {
    const { page, me } = await visitGame();
    const [slip, meant] = me.view.turn.legal;
    const { x, y } = await page.locator(`[data-card="${slip}"]`).boundingBox();
    const point = { x: x + 18, y: y + 24 };
    await button(page, 'This table').click();
    // The first tap is on what covers the card, and takes that away.
    await page
      .locator('dialog')
      .evaluate((one) => (one.style.marginTop = one.style.maxHeight = '5rem'));
    await tapAt(page, point);
    await seeGone(page.getByRole('dialog'));
    await tapAgainAt(page, point);
    await tap(page, `[data-card="${meant}"]`);
    await me.until(({ hand }) => hand.trick.length > 0);
    assert.equal(me.view.hand.trick[0].card, meant);
  });

  it('says so when the login ends', async () => {
    const { page, client } = await visitGame();
    expectRefusal(page, 401);
    await client.post('/v1/auth/logout');
    await seeText(page, 'You have been logged out.');
    await seeHeading(page, 'Log in');
    assert.equal(page.url(), `${server.url}/you`);
  });
});
