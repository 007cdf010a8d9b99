// Two people at one browser: nothing of the first is left for the second.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from '../api/support/client.mjs';
import {
  button,
  dialog,
  keptLogin,
  link,
  logIn,
  seeGone,
  seeHeading,
  seeText,
  shownCode,
  submit,
} from './support/forms.mjs';
import { expectComplaint, usePages } from './support/pages.mjs';

/** All that the page shows, tells a screen reader, holds in a field, or stores. */
const everything = (page) =>
  page.evaluate(() =>
    JSON.stringify([
      location.href,
      document.documentElement.outerHTML,
      [...document.querySelectorAll('input, textarea')].map((one) => one.value),
      localStorage,
      sessionStorage,
    ]),
  );

async function assertNoneLeft(page, traces) {
  const left = await everything(page);
  assert.deepEqual(
    traces.filter((trace) => left.includes(trace)),
    [],
  );
}

const storedNames = (page) => page.evaluate(() => Object.keys(localStorage).sort());

/** Chromium sometimes calls a request aborted when the page has read its reply, as a stream. */
function untilEnded(page, request) {
  const ending = (event) => page.waitForEvent(event, (one) => one === request);
  return Promise.any([ending('requestfinished'), ending('requestfailed')]);
}

/** Holds the next request to `path` until the function that this resolves to is called. */
function holdRequest(page, path) {
  return new Promise((held) => page.route(`**${path}`, held, { times: 1 }));
}

describe('after a logout', () => {
  const { server, visit } = usePages();
  const logOutElsewhere = async ({ credentials }) =>
    (await server.logIn(credentials)).delete('/v1/me/devices');

  async function askForCode(page, { credentials }) {
    await button(page, 'Get a new code').click();
    await submit(dialog(page), { 'Current password': credentials.password }, 'Get a new code');
  }

  it('a recovery code that was left open is gone, in every tab', async () => {
    const [first, second] = [await server.member(), await server.member()];
    const page = await visit('/learn', { as: first, refusals: [401] });
    const tab = await page.context().newPage();
    await tab.goto(`${server.url}/you`);
    await link(page, 'You').click();
    await link(page, 'Account').click();
    await askForCode(page, first);
    const code = await shownCode(page);
    await page.goBack();
    await page.goBack();
    await logOutElsewhere(first);
    await seeHeading(tab, 'Log in');
    await seeGone(page.getByRole('dialog'));
    await link(page, 'You').click();
    await seeHeading(page, 'Log in');
    for (const one of [page, tab]) await assertNoneLeft(one, [code, first.id]);
    await logIn(page, second.credentials);
    for (const one of [page, tab]) {
      await seeHeading(one, second.credentials.username);
      await assertNoneLeft(one, [code, first.id, 'You have been logged out']);
    }
  });

  it('no toast, badge, draft, answer or address is left', async () => {
    const [first, second, friend] = [
      await server.member(),
      await server.member(),
      await server.member(),
    ];
    const page = await visit('/daily', { as: first, refusals: [401] });
    await page.getByRole('radio').first().check();
    await page.getByRole('combobox', { name: 'Language' }).selectOption('English');
    await page.goto(`${server.url}/you/chat/general`);
    await page.getByRole('textbox').fill('An unsent secret');
    await seeText(page, 'General');
    await page.waitForLoadState('networkidle');
    await friend.post(`/v1/conversations/${first.id}/messages`, { text: 'A private word' });
    await seeText(page, 'has written to you');
    assert.ok((await storedNames(page)).includes('botifarra.daily'));

    await logOutElsewhere(first);
    await seeHeading(page, 'Log in');
    const traces = [first.id, friend.id, friend.credentials.username, 'unsent', 'class="badge"'];
    await assertNoneLeft(page, [...traces, '/chat/general']);
    assert.deepEqual(await storedNames(page), ['botifarra.language']);
    await logIn(page, second.credentials);
    await seeHeading(page, second.credentials.username);
    await page.evaluate(() => {
      history.pushState(null, '', '/you/chat/general');
      dispatchEvent(new PopStateEvent('popstate'));
    });
    await page.getByRole('textbox').waitFor();
    await assertNoneLeft(page, traces);
  });

  it('a question put to the first person is not put to one who logs in over them', async () => {
    const [first, second] = [await server.member(), await server.member()];
    const page = await visit('/delete-account', { as: first });
    const { username, password } = first.credentials;
    await submit(page, { 'Name or e-mail': username, Password: password }, 'Delete my account');
    await button(page, 'Delete it for good').waitFor();
    const tab = await page.context().newPage();
    await tab.goto(`${server.url}/you/login`);
    await logIn(tab, second.credentials);
    await seeGone(page.getByRole('dialog'));
    await assertNoneLeft(page, [username, password, first.id]);
  });

  it('a reply that comes late is dropped', async () => {
    const [first, second] = [await server.member(), await server.member()];
    const page = await visit('/you/account', { as: first, refusals: [401] });
    const [route] = await Promise.all([
      holdRequest(page, '/recovery-code'),
      askForCode(page, first),
    ]);
    const response = await route.fetch();
    await logOutElsewhere(first);
    await logIn(page, second.credentials);
    await seeText(page, 'This device');
    await Promise.all([
      page.waitForResponse('**/recovery-code'),
      untilEnded(page, route.request()),
      route.fulfill({ response }),
    ]);
    await button(page, 'No, thanks').click();
    await assertNoneLeft(page, [(await response.json()).recovery_code]);
  });

  it("a request that was refused is not sent again as the next person's", async () => {
    const [first, second] = [await server.member(), await server.member()];
    const page = await visit('/you', { as: first, refusals: [401] });
    await page.waitForLoadState('networkidle');
    await button(page, 'Edit the profile').click();
    const saving = submit(page, { 'A line about you': 'Of the first' }, 'Save');
    const [route] = await Promise.all([holdRequest(page, '/v1/me'), saving]);
    await logOutElsewhere(first);
    await logIn(page, second.credentials);
    await seeHeading(page, second.credentials.username);
    await Promise.all([page.waitForResponse((one) => one.status() === 401), route.continue()]);
    await link(page, 'Account').click();
    await seeText(page, 'This device');
    assert.equal((await second.get('/v1/me')).bio, '');
  });

  it('the server has ended the login; and with the server away, the browser forgets it', async () => {
    const member = await server.member();
    const page = await visit('/you/account', { as: member });
    await Promise.all([page.waitForResponse('**/revocation'), button(page, 'Log out').click()]);
    await refused(member.get('/v1/me'), 'session_ended');
    await logIn(page, member.credentials);
    await seeText(page, 'This device');
    expectComplaint(page, /ERR_INTERNET_DISCONNECTED|WebSocket/);
    await page.context().setOffline(true);
    await button(page, 'Log out').click();
    await seeHeading(page, 'Log in');
    assert.deepEqual(await storedNames(page), ['botifarra.device']);
  });

  it('a guest who logs in is still the same person, and keeps what they had begun', async () => {
    const [guest, member] = [await server.guest(), await server.member()];
    const page = await visit('/daily', { as: guest });
    await page.getByRole('radio').first().check();
    await page.goto(`${server.url}/you/login`);
    await logIn(page, member.credentials);
    await seeHeading(page, member.credentials.username);
    await link(page, 'Daily').click();
    await page.getByRole('radio', { checked: true }).waitFor();
  });

  it("a table's link still seats somebody whose login had ended", async () => {
    const [host, gone] = await server.guests(2);
    const table = await host.post('/v1/tables');
    await gone.post('/v1/auth/logout');
    const page = await visit(`/t/${table.code}`, { as: gone, refusals: [401] });
    await page.waitForURL(`**/t/${table.id}*`);
    await button(page, 'Leave the table').waitFor();
    const seated = (await host.view(table)).seats.map((seat) => seat?.user?.id).filter(Boolean);
    assert.deepEqual(seated, [host.id, (await keptLogin(page)).user.id]);
  });
});
