import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { doubleTap, useTapClock } from '../browser/support/taps.mjs';
import { launchBrowser, openPage } from './support/browser.mjs';
import { exchange, refused } from './support/client.mjs';
import { assertQuadrants, avatarOf, quadrants } from './support/images.mjs';
import { useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

async function logIn(page, { username, password }, press = (button) => button.click()) {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await press(page.locator('#log-in button'));
}

/** Opens an operation, fills it in, presses Execute, and resolves to the status that is shown. */
async function execute(page, tag, operation, fill = () => {}) {
  const block = page.locator(`#operations-${tag}-${operation}`);
  const section = page.locator(`#operations-tag-${tag}`);
  if ((await section.getAttribute('data-is-open')) === 'false')
    await section.locator('a').first().click();
  await block.locator('.opblock-summary-control').click();
  await fill(block);
  await block.getByRole('button', { name: 'Execute' }).click();
  const row = block.locator('.live-responses-table tbody');
  return { status: parseInt(await row.locator('.response-col_status').innerText()), row };
}

describe('/docs', () => {
  const server = useServer();
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  async function openDocs() {
    const opened = await openPage(browser, 'about:blank');
    await useTapClock(opened.page);
    await opened.page.goto(`${server.url}/docs`);
    return opened;
  }

  it('is served under a strict policy, and not sent twice', async () => {
    for (const path of ['/docs', '/docs/swagger-ui-bundle.js', '/docs/LICENSE']) {
      const { headers } = await server.anonymous.request('GET', path);
      assert.match(headers['content-security-policy'], /^default-src 'none'; script-src 'self';/);
      assert.doesNotMatch(headers['content-security-policy'], /unsafe|\*|http/);
      const again = { headers: { 'if-none-match': headers.etag } };
      assert.equal((await server.anonymous.request('GET', path, again)).status, 304);
    }
    assert.match((await exchange(server.url, 'GET', '/docs/')).body, /<title>Botifarra/);
    for (const name of ['nothing.js', '..%2Fopenapi.json', 'files.c']) {
      await refused(server.anonymous.get(`/docs/${name}`), 'not_found');
    }
  });

  it('lets an admin log in and run the community, with no other host and no error', async () => {
    const [admin, player] = [await server.staff('admin'), await server.member('Marcel·lí')];
    const { page, requests, complaints } = await openDocs();
    await logIn(page, admin.credentials);
    await page.getByText(`Logged in as ${admin.credentials.username} (admin)`).waitFor();

    const users = await execute(page, 'admin', 'adminListUsers', (block) =>
      block.getByPlaceholder('name').fill('marcel'),
    );
    assert.equal(users.status, 200);
    assert.match(await users.row.innerText(), new RegExp(`${player.id}[^]*Marcel·lí`));

    const fillId =
      ({ id }) =>
      (block) =>
        block.getByPlaceholder('id', { exact: true }).fill(id);
    assert.equal((await execute(page, 'admin', 'adminAddSanction', fillId(player))).status, 201);
    assert.equal((await player.get('/v1/me/sanctions')).items[0].kind, 'mute');

    // What the page fills in by itself must neither hide rows nor make a second action a repeat.
    assert.equal((await execute(page, 'admin', 'adminListGames')).status, 200);
    assert.equal(requests.at(-1), `${server.url}/v1/admin/games?limit=20`);
    assert.equal(await page.getByPlaceholder('Idempotency-Key').inputValue(), '');

    // The time has come for a new token, which the page must get by itself.
    await page.clock.setSystemTime(Date.now() + admin.login.expires_in * 1000);
    const buffer = await quadrants().jpeg().toBuffer();
    const stored = await execute(page, 'avatars', 'setMyAvatar', (block) =>
      block.locator('[type=file]').setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer }),
    );
    assert.equal(stored.status, 200);
    assertQuadrants(await avatarOf(admin));
    assert.ok(requests.includes(`${server.url}/v1/auth/refresh`));

    const { row } = await execute(page, 'avatars', 'getAvatar', fillId(admin));
    await until(async () => (await row.locator('img').evaluate((one) => one.naturalWidth)) === 256);

    const isOurs = (url) => /^(data|blob):/.test(url) || url.startsWith(`${server.url}/`);
    assert.deepEqual(
      requests.filter((url) => !isOurs(url)),
      [],
    );
    assert.deepEqual(complaints, []);
    assert.equal(await page.evaluate('localStorage.length + sessionStorage.length'), 0);
    await page.close();
  });

  it('does not log out on the second tap of “Log in”', async () => {
    const { page } = await openDocs();
    async function seeLogOutAt({ x, y }) {
      await page.locator('#log-out').waitFor();
      const id = await page.evaluate(`document.elementFromPoint(${x}, ${y}).id`);
      assert.equal(id, 'log-out');
    }
    await logIn(page, (await server.member()).credentials, (one) => doubleTap(one, seeLogOutAt));
    assert.match(await page.locator('#status').innerText(), /^Logged in as/);
    await page.close();
  });

  it('says why a login failed, and ends the login on logging out', async () => {
    const admin = await server.staff('admin');
    const { page } = await openDocs();
    const wrong = { ...admin.credentials, password: 'not the password' };
    const { title } = await refused(server.logIn(wrong), 'invalid_credentials');
    await logIn(page, wrong);
    await page.locator('#status', { hasText: title }).waitFor();

    await logIn(page, admin.credentials);
    const [logout] = await Promise.all([
      page.waitForResponse('**/v1/auth/logout'),
      page.locator('#log-out').click(),
    ]);
    const { authorization } = await logout.request().allHeaders();
    assert.equal(
      (await admin.request('GET', '/v1/me', { headers: { authorization } })).status,
      401,
    );
    assert.equal((await execute(page, 'admin', 'adminListUsers')).status, 401);
    await page.close();
  });
});
