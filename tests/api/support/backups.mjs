// Backups as docs/backups.md specifies them, and the commands that visit a server's database.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { botifarra, inProject } from './program.mjs';

/** A small club's backup, as 1.0.0 made it. */
export const FROZEN = readFileSync(
  inProject('tests/compatibility/releases/1.0.0/database.backup'),
  'utf8',
);

/** The settings that lead to a server's database. */
export const placeOf = ({ folder, settings }) => ({
  DATA_DIR: settings.DATA_DIR ?? folder,
  DATABASE_URL: settings.DATABASE_URL ?? '',
});

/** Waits for a command that must succeed, and gives its output. */
export async function succeeds(program, input) {
  const { status, stdout, stderr } = await program.finish(input);
  assert.deepEqual([status, stderr], [0, '']);
  return stdout;
}

/** Waits for a command that must fail, and say why in one line. */
export async function fails(program, cause, { input, status = 1 } = {}) {
  await program.finish(input);
  assert.match(program.stderr, /^botifarra: .+\n$/);
  assert.match(program.stderr, cause);
  assert.deepEqual([program.status, program.stdout], [status, '']);
  return program.stderr;
}

export const backUp = (place) => succeeds(botifarra(['backup', '-'], place));

export const restore = (place, text, ...flags) =>
  succeeds(botifarra(['restore', '-', ...flags], place), text);

/** Its `header`, and its `tables` by name, each with `columns` and `rows` of fields. */
export function parseBackup(text) {
  const lines = text.split('\n').slice(1, -2);
  const header = JSON.parse(lines.shift());
  const tables = {};
  while (lines.length > 0) {
    const [first, ...rows] = lines.splice(0, lines.indexOf('\\.') + 1).slice(0, -1);
    const { table, columns } = JSON.parse(first);
    tables[table] = { columns, rows: rows.sort().map((row) => row.split('\t')) };
  }
  return { header, tables };
}

/** The same backup after `change({header, tables})`, with a checksum to match. */
export function rewritten(text, change) {
  const backup = parseBackup(text);
  change(backup);
  const sections = Object.entries(backup.tables).flatMap(([table, { columns, rows }]) => [
    JSON.stringify({ table, columns }),
    ...rows.map((fields) => fields.join('\t')),
    '\\.',
  ]);
  const body = ['botifarra-backup 1', JSON.stringify(backup.header), ...sections, ''].join('\n');
  return `${body}sha256 ${createHash('sha256').update(body).digest('hex')}\n`;
}
