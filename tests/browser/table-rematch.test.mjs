// A rematch, as the finished table and the new waiting room tell of it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { finishGame, isFinished, playUntil } from '../api/support/play.mjs';
import { button, link, seeGone, seeText } from './support/forms.mjs';
import { assertAccessible, PHONE, screenshot, usePages } from './support/pages.mjs';

const nameOf = (client) => client.login.user.username;

describe('a rematch, on a phone', () => {
  const { server, visit } = usePages();

  async function visitFinished(people) {
    const game = await finishGame(server, { people });
    const page = await visit(`/t/${game.table.id}`, { as: game.clients[1], size: PHONE });
    await button(page, 'Rematch').waitFor();
    return { ...game, page };
  }

  it('is no longer offered once it is withdrawn', async () => {
    const { table, host, page } = await visitFinished(2);
    const offer = await host.at(table, 'rematch');
    await button(page, 'Accept the rematch').waitFor();
    await assertAccessible(page);
    await screenshot(page, 'rematch-offered');
    await host.at(offer, 'leave');
    await seeGone(page.locator('.rematch').getByText('is on offer'));
    await button(page, 'Rematch').click();
    await seeText(page, `Seats are kept for: ${nameOf(host)}.`);
  });

  it('is said to have begun, and then to have been played', async () => {
    const { table, host, page } = await visitFinished(2);
    const offer = await host.at(table, 'rematch');
    const watch = await host.watch(offer);
    await host.at(offer, 'start');
    await seeText(page, 'The rematch has begun.');
    await button(page, 'Join the rematch').waitFor();
    await playUntil([watch], isFinished);
    await seeText(page, 'The rematch has been played.');
    assert.equal(await page.getByRole('button', { name: /rematch/i }).count(), 0);
  });

  it('says who has not answered, who said yes and went, and who the partner is', async () => {
    const { table, clients, page } = await visitFinished(4);
    const [first, , third, partner] = clients;
    await button(page, 'Rematch').click();
    await seeText(page, `Seats are kept for: ${[first, third, partner].map(nameOf).join(', ')}.`);
    await seeText(page.getByRole('group', { name: 'Opposite' }), 'partner, awaited');
    await screenshot(page, 'rematch-waiting');
    await page.goBack();
    await link(page, 'Go to the rematch').click();

    const offer = await third.at(table, 'rematch');
    await third.watch(offer);
    await seeText(page, `Seats are kept for: ${[first, partner].map(nameOf).join(', ')}.`);
    await first.at(table, 'rematch');
    await partner.at(offer, 'leave');
    await seeText(page, `Not here just now: ${nameOf(first)}.`);
    await seeText(page.locator('.waiting-chair[data-place=top]'), 'Your partner’s seat');
    await assertAccessible(page);
    await screenshot(page, 'rematch-away');
  });
});
