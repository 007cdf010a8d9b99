import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { refused } from '../api/support/client.mjs';
import {
  button,
  dialog,
  downloaded,
  keptLogin,
  logIn,
  seeHeading,
  seeText,
  submit,
} from './support/forms.mjs';
import { assertAccessible, PHONE, screenshot, usePages } from './support/pages.mjs';

const REASON = 'Signals to <b>the partner</b>';

describe('a ban, in the browser', () => {
  const { server, visit } = usePages({ SUPPORT_EMAIL: 'club@example.org' });
  let admin;
  before(async () => (admin = await server.staff()));

  const ban = ({ id }, fields) =>
    admin.post(`/v1/admin/users/${id}/sanctions`, { kind: 'ban', reason: REASON, ...fields });
  const visitAs = (client, path, options) =>
    visit(path, { as: client, size: PHONE, refusals: [401, 403], ...options });

  async function seeBanOf(page, { login }) {
    await seeText(page, `logged in as ${login.user.username}, whom a moderator has banned`);
    await seeText(page, REASON);
  }

  for (const kind of ['guest', 'member']) {
    it(`lets a ${kind} log out, and tells the next person nothing`, async () => {
      const [client, next] = [await server[kind](), await server.member()];
      const page = await visitAs(client, '/you/account');
      await seeText(page, 'This device');
      await ban(client);
      await seeBanOf(page, client);
      await seeText(page, 'The ban has no end date.');
      await assertAccessible(page);
      await screenshot(page, `banned-${kind}`);
      await button(page, 'Log out').click();
      if (kind === 'guest') await button(dialog(page), 'Log out').click();
      await seeHeading(page, 'Log in');
      await logIn(page, next.credentials);
      await seeText(page, 'This device');
      assert.doesNotMatch(await page.content(), /banned|Signals/);
    });

    it(`tells a ${kind} who was away why, and lets them export and delete`, async () => {
      const client = await server[kind]();
      await ban(client, { minutes: 90 });
      const page = await visitAs(client, '/');
      await seeBanOf(page, client);
      // The access token has long run out by the time that most come back.
      const aged = JSON.stringify({ ...(await keptLogin(page)), access_token: 'x', renew_at: 0 });
      await page.evaluate((text) => localStorage.setItem('botifarra.login', text), aged);
      await page.goto(`${server.url}/you/login`);
      await seeBanOf(page, client);
      await seeText(page, 'The ban lasts until');

      const proof = kind === 'guest' ? {} : { Password: client.credentials.password };
      await page.getByRole('radio', { name: 'Download its data' }).check();
      const data = await downloaded(page, () => submit(page, proof, 'Download my data'));
      assert.equal(data.account.id, client.id);
      await page.getByRole('radio', { name: 'Delete it' }).check();
      await button(page, 'Delete my account').click();
      await button(page, 'Delete it for good').click();
      await seeText(page, 'The account has been deleted.');
      await seeHeading(page, 'Log in');
      await refused(admin.get(`/v1/users/${client.id}/profile`), 'user_not_found');
    });
  }

  it('gives a guest the account back when it is lifted', async () => {
    const guest = await server.guest();
    const { id } = await ban(guest);
    const page = await visitAs(guest, '/you');
    await seeBanOf(page, guest);
    await button(page, 'Check again').click();
    await seeText(page.getByRole('alert'), 'This account is banned.');
    await admin.delete(`/v1/admin/sanctions/${id}`);
    await button(page, 'Check again').click();
    await seeHeading(page, guest.login.user.username);
    await (await server.guest()).put(`/v1/friends/${guest.id}`);
    await page.getByRole('img', { name: '1 waiting' }).waitFor();
  });

  it('is not taken for that of a guest who tries to log in to a banned account', async () => {
    const [guest, member] = [await server.guest(), await server.member()];
    await ban(member);
    const page = await visitAs(guest, '/you/login');
    await logIn(page, member.credentials);
    await seeText(page.getByRole('alert'), REASON);
    await seeHeading(page, 'Log in');
    assert.equal((await keptLogin(page)).user.id, guest.id);
  });
});
