// The client package as an app has it: installed from the tarball, in a folder outside the checkout.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inProject, makeFolder, Program, removeFolder, VERSION } from './program.mjs';

const TARBALL = inProject(`build/botifarra-client-${VERSION}.tgz`);

async function install(folder) {
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  writeFileSync(
    join(folder, 'by-name.js'),
    "export * from 'botifarra-client'; export * from 'botifarra-client/offline';",
  );
  // Its one dependency is copied from here, so that the test needs no registry.
  const flags = ['--offline', '--install-links', '--ignore-scripts', '--no-audit', '--no-fund'];
  const args = ['install', ...flags, TARBALL, inProject('tests/node_modules/ws')];
  const { status, stderr } = await new Program('npm', args, { cwd: folder }).finish();
  assert.equal(status, 0, stderr);
}

/** By the time that the tests of a `describe` run, it has the package's exports, and the app's `folder`. */
export function usePackage() {
  const installed = { folder: makeFolder() };
  before(async () => {
    await install(installed.folder);
    Object.assign(installed, await import(pathToFileURL(join(installed.folder, 'by-name.js'))));
  });
  after(() => removeFolder(installed.folder));
  return installed;
}

/** Follows a table until the test `t` ends, and notes each of its `views` and `events`. */
export function watchIn(t, client, place) {
  const table = Object.assign(client.watch(place), { views: [], events: [] });
  t.after(table.close);
  table.subscribe((view, events) => {
    table.views.push(view);
    table.events.push(...events);
  });
  return table;
}

/** Takes that many of the player's turns, or all of them. */
export async function play(table, turns = Infinity) {
  for (let view; turns-- > 0 && (view = await table.nextTurn());)
    await table.act(view.turn.legal.includes('pass') ? 'pass' : view.turn.legal[0]);
}

/** A storage that answers late, as a phone's does. While `isLocked`, it refuses to be read. */
export class SlowStorage {
  items = new Map();
  isLocked = false;
  /** Each write takes fewer turns than the last, so that any two at once finish in the wrong order. */
  #delay = 40;

  async #after(turns, use) {
    while (turns-- > 0) await new Promise(setImmediate);
    return use();
  }

  getItem(key) {
    if (this.isLocked) return Promise.reject(new Error('the keychain is locked'));
    return this.#after(3, () => this.items.get(key) ?? null);
  }

  setItem(key, text) {
    assert.match(key, /^[\w.-]+$/);
    return this.#after((this.#delay -= 4), () => this.items.set(key, text));
  }

  removeItem(key) {
    return this.#after((this.#delay -= 4), () => this.items.delete(key));
  }
}
