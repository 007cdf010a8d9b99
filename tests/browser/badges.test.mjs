// The badges and the toasts tell only of what is still waiting, and each answer acts on one person.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { askFriend, block, chatWith, invite, listed, say } from '../api/support/social.mjs';
import { cuttableLine, whileAway } from './support/absence.mjs';
import { button, link, seeGone, seeText } from './support/forms.mjs';
import { holdRequests } from './support/network.mjs';
import { PHONE, usePages } from './support/pages.mjs';
import { doubleTap } from './support/taps.mjs';

const badge = (page) => page.getByRole('img', { name: '1 waiting' });

describe('what is waiting for a player', () => {
  const { server, visit } = usePages();

  /** Resolves once the page has its socket, and so hears of whatever is done next. */
  async function listening(path, client) {
    const page = await visit(path, { as: client, size: PHONE, hasTouch: true });
    return Object.assign(page, { whileCut: await cuttableLine(page) });
  }

  it('no longer includes an invitation that was accepted', async () => {
    const [me, host] = await server.guests(2);
    const page = await listening('/learn', me);
    await invite(host, await host.post('/v1/tables'), me);
    await badge(page).waitFor();
    await link(page, 'Join').click();
    await seeText(page, me.login.user.username);
    await link(page, 'Learn').click();
    await seeGone(badge(page));
  });

  it('no longer includes an invitation that has lapsed, nor offers it', async () => {
    const [me, host] = await server.guests(2);
    const page = await listening('/learn', me);
    const table = await host.post('/v1/tables');
    await invite(host, table, me);
    await badge(page).waitFor();
    await link(page, 'Join').waitFor();
    await whileAway(page, () => host.post(`/v1/tables/${table.id}/leave`));
    await seeGone(badge(page));
    assert.equal(await link(page, 'Join').count(), 0);
  });

  it('no longer includes a message that a moderator removed', async () => {
    const [me, other] = await server.guests(2);
    const page = await listening('/learn', me);
    const { id } = await say(other, chatWith(me), 'Something rude');
    await badge(page).waitFor();
    await (await server.staff()).delete(`/v1/admin/messages/${id}`);
    await seeGone(badge(page));
  });

  it('is not offered in a second tab once the first has answered it', async () => {
    const [me, other] = await server.guests(2);
    const page = await listening('/learn', me);
    const tab = await page.context().newPage();
    await tab.goto(`${server.url}/you/friends`);
    await askFriend(other, me);
    await badge(page).waitFor();
    await link(page, 'Open').waitFor();
    await button(tab, 'Accept').click();
    await seeGone(badge(page));
    assert.equal(await link(page, 'Open').count(), 0);
  });

  it('includes a message that came while the page was offline', async () => {
    const [me, other] = await server.guests(2);
    const page = await listening('/you/chat', me);
    await page.whileCut(() => say(other, chatWith(me), 'Are you there?'));
    await badge(page).waitFor();
    await seeText(page, 'Are you there?');
  });

  for (const [name, path, prepare, list] of [
    ['Accept', '/you/friends', (me, other) => askFriend(other, me), '/v1/friends?status=pending'],
    ['Unblock', '/you/account', block, '/v1/blocks'],
  ]) {
    it(`loses one person to a double tap on "${name}", which is busy meanwhile`, async () => {
      const [me, ...others] = await server.guests(4);
      for (const other of others) await prepare(me, other);
      const page = await listening(path, me);
      const buttons = button(page, name);
      await buttons.nth(2).waitFor();
      const { asked, release } = await holdRequests(page, /v1\/(friends|blocks)\/./);
      await doubleTap(buttons.first(), async () => {
        await page.locator('[aria-busy=true]').waitFor();
        release();
        await seeGone(buttons.nth(2));
      });
      await link(page, 'Learn').click();
      await seeText(page, 'The deck');
      assert.equal(asked.length, 1);
      assert.equal((await listed(me, list)).length, 2);
    });
  }
});
