// Tabs share one login, which has one chain of refresh tokens and ends with a change of password.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GENERAL, say } from '../api/support/social.mjs';
import { until } from '../api/support/wait.mjs';
import {
  button,
  dialog,
  keptLogin,
  link,
  saveCode,
  seeGone,
  seeText,
  submit,
} from './support/forms.mjs';
import { usePages } from './support/pages.mjs';

const ROUNDS = 4;

/** Runs in a page. True if it had that login already. */
function storeLogin(text) {
  const hadIt = localStorage['botifarra.login'] === text;
  localStorage['botifarra.login'] = text;
  return hadIt;
}

describe('two tabs', () => {
  const { server, visit } = usePages();

  /** A page that is served over plain HTTP, as on a club's own network, has no Web Locks. */
  async function visitTwice(client, paths, hasLocks) {
    const context = (await visit('/docs', { as: client, refusals: [401] })).context();
    if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
    const tabs = [context.pages()[0], await context.newPage()];
    for (const [index, tab] of tabs.entries()) await tab.goto(server.url + paths[index]);
    return tabs;
  }

  it("keep a guest's one chain, though with no locks they race at each refresh", async () => {
    const guest = await server.guest();
    const tabs = await visitTwice(guest, ['/you/friends', '/you/friends'], false);
    const statuses = [];
    for (let round = 0; round < ROUNDS; round++) {
      await Promise.all(tabs.map((tab) => tab.waitForLoadState('networkidle')));
      // Each tab's refresh waits for the other's, so that both spend the same token.
      const routes = [];
      for (const [at, tab] of tabs.entries())
        await tab.route('**/refresh', (route) => (routes[at] = route), { times: 1 });
      // Both write it, since what either stored in the last round may still be on its way.
      const aged = JSON.stringify({ ...(await keptLogin(tabs[0])), renew_at: 0 });
      await until(async () => {
        const hadIt = await Promise.all(tabs.map((tab) => tab.evaluate(storeLogin, aged)));
        return hadIt.every(Boolean);
      });
      await Promise.all(tabs.map((tab) => link(tab, round % 2 ? 'Account' : 'Games').click()));
      await until(() => routes[0] && routes[1]);
      const replies = await Promise.all(routes.map((route) => route.fetch()));
      statuses.push(...replies.map((reply) => reply.status()));
      await Promise.all(routes.map((route, index) => route.fulfill({ response: replies[index] })));
      await Promise.all(
        tabs.map((tab) => seeText(tab, round % 2 ? 'This device' : 'No finished game')),
      );
    }
    assert.deepEqual(statuses, Array(2 * ROUNDS).fill(200));
    guest.login = await keptLogin(tabs[1]);
    await guest.refresh();
  });

  for (const hasLocks of [true, false]) {
    it(`both go on after a change of password, ${hasLocks ? 'with' : 'without'} locks`, async () => {
      const [member, other] = [await server.member(), await server.guest()];
      const [page, tab] = await visitTwice(member, ['/you/account', '/you/chat/general'], hasLocks);
      await say(other, GENERAL, `Before ${member.id}`);
      await seeText(tab, `Before ${member.id}`);
      await tab.getByRole('textbox').fill('Half a sentence');

      // The other tab learns that the old login has ended before this one has the new.
      const heard = hasLocks ? tab.waitForEvent('websocket') : tab.waitForResponse('**/refresh');
      await page.route('**/v1/me/password', async (route) => {
        const response = await route.fetch();
        await heard;
        await route.fulfill({ response });
      });
      await button(page, 'Change the password').click();
      const fields = {
        'Current password': member.credentials.password,
        'New password': 'una altra de nova',
      };
      await submit(dialog(page), fields, 'Change the password');
      await saveCode(page);
      await seeGone(tab.getByRole('dialog'));
      await say(other, GENERAL, `After ${member.id}`);
      await seeText(tab, `After ${member.id}`);
      assert.equal(await tab.getByRole('textbox').inputValue(), 'Half a sentence');
    });
  }
});
