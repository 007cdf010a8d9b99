// The client package on somebody else's site, as the files of its tarball, with no bundler.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { usePackage } from '../api/support/client-package.mjs';
import { until } from '../api/support/wait.mjs';
import { usePages } from './support/pages.mjs';

const site = createServer();
await once(site.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${site.address().port}`;

describe('the client package in a browser', () => {
  const installed = usePackage();
  const { server, visit } = usePages({ CORS_ORIGINS: origin });
  before(() =>
    site.on('request', async ({ url }, response) => {
      const isScript = url.endsWith('.js');
      const file = join(installed.folder, 'node_modules/botifarra-client', basename(url));
      response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
      response.end(isScript ? await readFile(file) : '<!doctype html>');
    }),
  );
  after(() => {
    site.close();
    site.closeAllConnections();
  });

  async function start(page) {
    await page.evaluate(async (url) => {
      window.client = (await import('/index.js')).createClient(url);
    }, server.url);
    return page;
  }

  async function openTabs() {
    const first = await visit(origin);
    const second = await first.context().newPage();
    await second.goto(origin);
    return Promise.all([first, second].map(start));
  }

  const inBoth = (tabs, script, given) =>
    Promise.all(tabs.map((one) => one.evaluate(script, given)));

  it('keeps one login for two tabs that refresh at once, and ends it in both', async () => {
    const tabs = await openTabs();
    const member = await server.member();
    await tabs[0].evaluate((one) => window.client.logIn(one), member.credentials);
    await tabs[1].waitForFunction(() => window.client.account.value);
    const tokens = new Set();
    for (let round = 0; round < 6; round++) {
      const stale = await tabs[0].evaluate(() => window.client.login.freshToken());
      await inBoth(tabs, (token) => window.client.login.renew(token), stale);
      for (const { id } of await inBoth(tabs, () => window.client.get('/v1/me')))
        assert.equal(id, member.id);
      tokens.add(stale);
    }
    assert.equal(tokens.size, 6);

    await tabs[1].evaluate(() => window.client.logOut());
    await tabs[0].waitForFunction(() => window.client.login.departures.value === 1);
  });

  it('goes on without a tab that is frozen while it holds the lock', async () => {
    const [frozen, awake] = await openTabs();
    await awake.evaluate(() => window.client.ensureLogin());
    await frozen.waitForFunction(() => window.client.account.value);
    await frozen.evaluate(
      () =>
        new Promise((held) => {
          const lock = Object.keys(localStorage).find((key) => key.endsWith('.login'));
          navigator.locks.request(lock, () => new Promise(() => held()));
        }),
    );
    await awake.clock.install();
    const renewal = awake.evaluate(async () => {
      const { login } = window.client;
      const first = await login.freshToken();
      await login.renew(first);
      return [first, await login.freshToken()];
    });
    await until(() => awake.evaluate(async () => (await navigator.locks.query()).pending.length));
    await awake.clock.fastForward(30_000);
    const [stale, fresh] = await renewal;
    assert.ok(fresh && fresh !== stale);
  });

  it('plays a game, as the same guest after a reload', async () => {
    const page = await start(await visit(origin));
    const { id } = await page.evaluate(async () => {
      await window.client.ensureLogin();
      return window.client.playBots({ rules: { fixed_hands: 1 } });
    });
    await page.reload();
    const { phase, you } = await (
      await start(page)
    ).evaluate(async (game) => {
      const table = window.client.watch(game);
      for (let view; (view = await table.nextTurn());) await table.act(view.turn.legal[0]);
      return table.view;
    }, id);
    assert.deepEqual([phase, you], ['finished', 0]);
  });
});
