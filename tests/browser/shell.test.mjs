import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GENERAL, say } from '../api/support/social.mjs';
import { until } from '../api/support/wait.mjs';
import { button, keptLogin, link, seeGone, seeHeading, seeText, submit } from './support/forms.mjs';
import { expectComplaint, expectRefusal, PHONE, screenshot, usePages } from './support/pages.mjs';

const TABLE_BUDGET_BYTES = 110_000;
const TABLE_BUDGET_SCRIPTS = 15;

describe('what all the pages share', () => {
  const { server, visit } = usePages();

  it('loads a whole table in under 110 KB, and few scripts', async (t) => {
    const host = await server.guest();
    const table = await host.post('/v1/tables');
    await host.at(table, 'start');
    const page = await visit(`/t/${table.code}`, { as: host });
    await page.locator('.card-face').first().waitFor();
    await page.waitForLoadState('networkidle');
    // Icons are the browser's own affair: one with no window fetches none.
    const sizes = await page.evaluate(() =>
      performance
        .getEntries()
        .filter((one) => one.transferSize && !one.name.includes('/assets/icon-'))
        .map((one) => [one.name, one.transferSize]),
    );
    const total = sizes.reduce((sum, [, bytes]) => sum + bytes, 0);
    t.diagnostic(`${total} bytes in ${sizes.length} requests`);
    const scripts = sizes.filter(([name]) => name.endsWith('.js'));
    assert.ok(scripts.length >= 2, 'no script was weighed');
    assert.ok(scripts.length <= TABLE_BUDGET_SCRIPTS, `${scripts.length} scripts`);
    assert.ok(total < TABLE_BUDGET_BYTES, JSON.stringify(sizes));
  });

  it("speaks the browser's language, and remembers another", async () => {
    const client = await server.guest();
    const page = await visit('/you/friends', { as: client, locale: 'ca-ES' });
    await seeHeading(page, 'Amics');
    await page.getByRole('combobox', { name: 'Llengua' }).selectOption('Español');
    await until(async () => (await client.get('/v1/me')).language === 'es');
    await page.reload();
    await seeHeading(page, 'Amigos');
    assert.equal(await page.locator('html').getAttribute('lang'), 'es');
    assert.equal(await page.title(), 'Amigos · Botifarra');

    await link(page, 'Cuenta').press('Enter');
    await seeHeading(page, 'Cuenta');
    assert.equal(await page.evaluate(() => document.activeElement.tagName), 'MAIN');
    await page.goBack();
    await seeHeading(page, 'Amigos');
    await page.goto(`${server.url}/you/nothing`);
    await seeHeading(page, 'Esta página no existe');
  });

  it('cannot be made to parse text as HTML', async () => {
    const page = await visit('/you');
    expectComplaint(page, /TrustedHTML|require-trusted-types-for/);
    await assert.rejects(
      page.evaluate(() => (document.body.innerHTML = '<b>x</b>')),
      /TrustedHTML|Sink type mismatch/,
    );
  });

  it('renews a login once for all tabs, and ends it in all', async () => {
    const member = await server.member();
    const page = await visit('/you/account', { as: member });
    const tab = await page.context().newPage();
    await tab.goto(`${server.url}/you/account`);
    await Promise.all([page, tab].map((one) => seeText(one, 'This device')));
    const refreshes = [];
    page.context().on('request', (one) => one.url().endsWith('/refresh') && refreshes.push(one));
    const aged = JSON.stringify({ ...(await keptLogin(page)), renew_at: 0 });
    await page.evaluate((text) => localStorage.setItem('botifarra.login', text), aged);
    await Promise.all([page, tab].map((one) => link(one, 'Games').click()));
    await Promise.all([page, tab].map((one) => seeText(one, 'No finished game')));
    assert.equal(refreshes.length, 1);
    assert.notEqual((await keptLogin(tab)).refresh_token, member.login.refresh_token);

    expectRefusal(page, 401);
    await (await server.logIn(member.credentials)).delete('/v1/me/devices');
    await Promise.all([page, tab].map((one) => seeHeading(one, 'Log in')));
    await Promise.any([page, tab].map((one) => seeText(one, 'You have been logged out.')));
  });

  it("says that the server's disk is full, and not that it will pass", async () => {
    const page = await visit('/you/chat/general', { as: await server.guest(), refusals: [503] });
    const problem = { code: 'database_unavailable', cause: 'disk_full' };
    const reply = { status: 503, contentType: 'application/problem+json', json: problem };
    await page.route('**/v1/chat/messages', (route) => route.fulfill(reply));
    await page.getByRole('textbox').fill('Bon dia');
    await button(page, 'Send').click();
    await seeText(page.getByRole('alert'), 'The server’s disk is full');
  });

  it('says that the server is away, and catches up when it is back', async () => {
    const [me, other] = await server.guests(2);
    const page = await visit('/you/chat/general', { as: me, size: PHONE });
    await say(other, GENERAL, 'Before');
    await seeText(page, 'Before');
    expectComplaint(page, /ERR_CONNECTION|WebSocket|status of 503/);
    const { host } = new URL(server.url);
    await server.stop();
    await seeText(page, 'The connection is lost.');
    await page.getByRole('textbox').fill('Anybody there?');
    await button(page, 'Send').click();
    await seeText(page.getByRole('alert'), 'The server cannot be reached.');
    await screenshot(page, 'connection-lost');

    // What is said while the page has no socket can only come by catching up.
    await server.start();
    await say(other, GENERAL, 'Meanwhile');
    await server.stop();
    await server.start(['--listen', host]);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await seeText(page, 'Meanwhile');
    await seeGone(page.getByText('The connection is lost.'));
    await button(page, 'Send').click();
    await seeText(page.getByRole('log').locator('p'), 'Anybody there?');
  });
});

describe('the pages of a server with terms and short logins', () => {
  const { visit } = usePages({ TERMS_URL: 'https://club.example/terms', ACCESS_TOKEN_SECONDS: 8 });

  it('ask for consent, and keep one socket through a renewal', async () => {
    const page = await visit('/you', { size: PHONE });
    const frames = [];
    await page.routeWebSocket(/\/v1\/ws$/, (socket) =>
      socket.connectToServer().onMessage((text) => {
        frames.push([socket, JSON.parse(text).type]);
        socket.send(text);
      }),
    );
    await page.reload();
    await button(page, 'Continue as a guest').click();
    await page.getByRole('checkbox', { name: 'I accept the terms of use' }).check();
    await screenshot(page, 'consent');
    await submit(page, { Age: '40' }, 'Continue');
    await seeGone(page.getByRole('checkbox'));
    assert.deepEqual((await keptLogin(page)).user.consents, {
      terms_version: '1',
      minimum_age: 14,
      ads: null,
    });
    const isRenewed = ([socket, type], index) =>
      type === 'ready' &&
      frames.slice(0, index).some((one) => one[0] === socket && one[1] === 'ready');
    await until(() => frames.some(isRenewed));
  });
});
