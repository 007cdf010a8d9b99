// A real Chromium, kept from talking to anything but the server under test.
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { PATIENCE_MS } from './wait.mjs';

/** `.scripts/setup` looks for the same ones. The first draws no window around its pages. */
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

function findBrowser() {
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : BROWSERS;
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((it) => resolve(it, name))).find(existsSync);
  if (!found) throw new Error('no Chromium: run `.scripts/setup browser`, or set CHROMIUM');
  return found;
}

export function launchBrowser() {
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ];
  return chromium.launch({ executablePath: findBrowser(), args, timeout: PATIENCE_MS });
}

/** A page, with the address of each request that it makes and all that its console is told. */
export async function openPage(browser, url) {
  const page = await browser.newPage();
  const [requests, complaints] = [[], []];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  await page.goto(url);
  return { page, requests, complaints };
}
