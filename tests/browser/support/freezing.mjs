// A phone freezes a tab that is out of sight: none of its scripts or timers run until it wakes.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { isMyTurn, playUntil as playFor } from '../../api/support/play.mjs';
import { until } from '../../api/support/wait.mjs';
import { cardsOf, MY_CARD, playUntil, tap } from './table.mjs';

/** The process of a page, in Chromium, Firefox and WebKit. */
const TAB = /--type=renderer|-contentproc.*\btab\b|WebKitWebProcess/;

function descendantsOf(pid) {
  try {
    const children = readdirSync(`/proc/${pid}/task`)
      .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' '))
      .filter(Boolean);
    const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    return [{ pid: Number(pid), command }, ...children.flatMap(descendantsOf)];
  } catch {
    return []; // It has just ended.
  }
}

/** Stops the processes that run the pages of this test's browser. */
async function whileFrozen(act) {
  const tabs = descendantsOf(process.pid).filter(({ command }) => TAB.test(command));
  assert.ok(tabs.length > 0);
  const signal = (name) =>
    descendantsOf(process.pid)
      .filter(({ pid }) => tabs.some((tab) => tab.pid === pid))
      .forEach(({ pid }) => process.kill(pid, name));
  signal('SIGSTOP');
  try {
    return await act();
  } finally {
    signal('SIGCONT');
  }
}

/** `client` plays on at `table` from another device while `page`, which shows it, is frozen. */
export async function assertCatchesUpAfterFreezing(page, client, table) {
  await playUntil(page, MY_CARD);
  const elsewhere = await client.watch(table);
  const isFarOn = (view) =>
    isMyTurn(view) && view.hand.number === 2 && view.hand.cards.length === 9;
  await whileFrozen(() => playFor([elsewhere], isFarOn));

  const held = elsewhere.view.hand.cards.slice().sort();
  await until(async () => `${(await cardsOf(page)).sort()}` === `${held}`);
  await playUntil(page, MY_CARD);
  await tap(page, MY_CARD);
  await elsewhere.until((view) => view.hand.cards.length === 8);
}
