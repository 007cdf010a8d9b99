// A version's SQL statements, which must still fit the database while its nodes run beside newer ones.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A script that prepares every statement in a checkout, but for commands that PREPARE does not take. */
export function preparationsOf(checkout) {
  const folder = join(checkout, 'api');
  const sources = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.sql'));
  return sources
    .sort()
    .map((path) => readFileSync(join(folder, path), 'utf8'))
    .join('')
    .replace(/^-- name: (\w+)$/gm, 'PREPARE "$1" AS')
    .replace(/^\s*--.*\n/gm, '')
    .split(/^(?=PREPARE )/m)
    .filter((statement) => /^.*\n\(?(SELECT|WITH|INSERT|UPDATE|DELETE)\b/.test(statement))
    .join('');
}
