// What a page shows follows the server, whatever news it has missed.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { block, chatterbox, chatWith, GENERAL, say, withCrowd } from '../api/support/social.mjs';
import { until } from '../api/support/wait.mjs';
import { cuttableLine, whileAway } from './support/absence.mjs';
import { button, dialog, panel, seeGone, seeText } from './support/forms.mjs';
import { expectComplaint, expectRefusal, PHONE, usePages } from './support/pages.mjs';

describe('a page that has missed news', () => {
  const { server, visit } = usePages();

  it('fetches a list again as far as it was open, and holds its place', async () => {
    const [me, pest] = await server.guests(2);
    await withCrowd(
      server,
      45,
      `INSERT INTO blocks (user_id, blocked_id) SELECT '${me.id}', id FROM crowd`,
    );
    const page = await visit('/you/account', { as: me, size: PHONE });
    const rows = page.getByRole('listitem').filter({ has: button(page, 'Unblock') });
    await button(page, 'Show more').click();
    await rows.nth(39).scrollIntoViewIfNeeded();
    const row = await rows.nth(30).elementHandle();
    await whileAway(page, () => block(me, pest));
    await seeText(page, pest.login.user.username);
    assert.equal(await rows.count(), 40);
    assert.ok(await row.evaluate((item) => item.isConnected && scrollY > 0));
  });

  it('holds still in a conversation that was scrolled back, as it adds what was missed', async () => {
    const me = await chatterbox(server, 60);
    const page = await visit(`/you/chat/${me.partner.id}`, { as: me, size: PHONE });
    const whileCut = await cuttableLine(page);
    const lines = page.locator('.chat-line');
    await lines.nth(49).waitFor();
    const line = await lines.nth(2).elementHandle();
    await line.scrollIntoViewIfNeeded();
    const { y } = await line.boundingBox();
    await whileCut(() => say(me.partner, chatWith(me), 'Are you there?'));
    await lines.nth(60).waitFor();
    assert.ok(Math.abs((await line.boundingBox()).y - y) < 2);
  });

  it('does not ask the coach again', async () => {
    const page = await visit('/learn/trump', { size: PHONE });
    await button(page, 'delegate').click();
    await seeText(page, 'Each figure is what');
    const asked = [];
    page.on('request', (request) => asked.push(new URL(request.url()).pathname));
    await Promise.all([page.waitForResponse('**/v1/status'), whileAway(page, () => {})]);
    assert.deepEqual(
      asked.filter((path) => path.startsWith('/v1/')),
      ['/v1/status'],
    );
  });

  it('catches up when its socket is back', async () => {
    const [me, pest] = await server.guests(2);
    const page = await visit('/you/account', { as: me, size: PHONE });
    const whileCut = await cuttableLine(page);
    await seeText(page, 'You have blocked nobody.');
    await whileCut(() => block(me, pest));
    await seeText(page, pest.login.user.username);
  });

  it('keeps what it shows through an outage, but not somebody who is gone', async () => {
    const [me, other] = await server.guests(2);
    const page = await visit(`/you/players/${other.id}`, { as: me, size: PHONE });
    await button(page, 'Block').waitFor();
    expectComplaint(page, /ERR_FAILED/);
    let tries = 0;
    await page.route('**/profile', (route) => route.abort().then(() => tries++));
    await whileAway(page, () => {});
    await until(() => tries >= 3);
    await button(page, 'Report').click();
    await button(dialog(page), 'Close').click();
    await page.unroute('**/profile');

    expectRefusal(page, 404);
    await whileAway(page, () => other.post('/v1/me/deletion', {}));
    await seeGone(button(page, 'Block'));
    assert.equal(await page.getByText(other.login.user.username).count(), 0);
  });

  it('drops a person whom another tab blocks, and keeps the draft', async () => {
    const [me, pest] = await server.guests(2);
    await say(pest, GENERAL, 'Buy my cards');
    await say(pest, chatWith(me), 'Buy them');
    const page = await visit('/you/chat/general', { as: me, size: PHONE });
    const line = panel(page, 'Messages').getByText('Buy my cards');
    await line.waitFor();
    await page.getByRole('img', { name: '1 waiting' }).waitFor();
    await page.getByRole('textbox').fill('Half a sentence');
    const tab = await page.context().newPage();
    await tab.goto(`${server.url}/you/players/${pest.id}`);
    await button(tab, 'Block').click();
    await button(dialog(tab), 'Block').click();
    await seeGone(line);
    await seeGone(page.getByRole('img', { name: '1 waiting' }));
    assert.equal(await page.getByRole('textbox').inputValue(), 'Half a sentence');
  });
});
