// A clock that a test sets, for programs that are started with libfaketime.
import { readdirSync, existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const library = () =>
  ['', ...readdirSync('/usr/lib')]
    .map((folder) => join('/usr/lib', folder, 'faketime/libfaketimeMT.so.1'))
    .find(existsSync);

export class FakeClock {
  /** Every user must be able to pass through `folder`. */
  constructor(folder) {
    this.file = join(folder, 'fake-clock');
    this.set(0);
  }

  /** Takes effect at once, in programs that are running too. */
  set(daysAhead) {
    writeFileSync(`${this.file}.new`, `${daysAhead < 0 ? '' : '+'}${daysAhead}d\n`);
    renameSync(`${this.file}.new`, this.file);
  }

  /** Only the wall clock moves, as when somebody sets it. */
  get environment() {
    if (!library()) throw new Error('libfaketime is not installed');
    return {
      LD_PRELOAD: library(),
      FAKETIME_TIMESTAMP_FILE: this.file,
      FAKETIME_NO_CACHE: '1',
      FAKETIME_DONT_FAKE_MONOTONIC: '1',
      NO_FAKE_STAT: '1',
      ASAN_OPTIONS: 'verify_asan_link_order=0',
    };
  }
}
