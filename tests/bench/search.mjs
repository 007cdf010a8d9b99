// Searches and new names among a million accounts, which arrive as an upgrade from 1.0.0 does.
//   SEARCH_ACCOUNTS=20000 node tests/bench/search.mjs   tries it small
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { rewritten } from '../api/support/backups.mjs';
import { exchange } from '../api/support/client.mjs';
import { Cluster } from '../api/support/postgres.mjs';
import { BOTIFARRA, environmentWith, inProject } from '../api/support/program.mjs';
import { Server } from '../api/support/server.mjs';

const ACCOUNTS = Number(process.env.SEARCH_ACCOUNTS ?? 1_000_000);
const CALLS = 101;
const WARM_UP_CALLS = 10;
const FIRST_NAMES = 'Joan Maria Pere Anna Jordi Montse Marc Laia Pau Roser Quim'.split(' ');
const SURNAMES = 'Ferrer Puig Vidal Serra Soler Vila Font Roca Pujol Mas Riera Costa Sala'.split(
  ' ',
);

/** Half have a guest's name. The rest share 11 first names and 13 surnames, and one is rare. */
function nameOf(n) {
  const tag = n.toString(36);
  if (n === 1) return 'Zbigniew Wałęsa';
  return n % 2 ? `${FIRST_NAMES[n % 11]} ${SURNAMES[n % 13]} ${tag}` : `Convidat-${tag}`;
}

function addAccounts({ tables: { users } }) {
  const guest = users.rows.find((row) => row[users.columns.indexOf('password_hash')] === '\\N');
  for (let n = 0; n < ACCOUNTS; n++) {
    const [username, key] = [nameOf(n), nameOf(n).toLowerCase()];
    const created_at = new Date(Date.now() - n * 1000).toISOString();
    const fields = {
      id: randomUUID(),
      username,
      username_key: key,
      username_skeleton: key,
      created_at,
    };
    users.rows.push(users.columns.map((column, at) => fields[column] ?? guest[at]));
  }
}

async function upgrade(cluster) {
  const file = join(cluster.folder, 'large.backup');
  const small = readFileSync(
    inProject('tests/compatibility/releases/1.0.0/database.backup'),
    'utf8',
  );
  writeFileSync(file, rewritten(small, addAccounts));
  const env = environmentWith({ DATABASE_URL: cluster.database.url });
  const start = performance.now();
  await promisify(execFile)(BOTIFARRA, ['restore', file], { env });
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`${ACCOUNTS.toLocaleString('en')} accounts, restored and migrated in ${seconds} s`);
}

async function report(name, call) {
  const times = [];
  let reply;
  for (let n = 0; n < WARM_UP_CALLS + CALLS; n++) {
    const start = performance.now();
    reply = await call();
    if (reply.status >= 400) throw new Error(`${name}: ${reply.body.detail}`);
    if (n >= WARM_UP_CALLS) times.push(performance.now() - start);
  }
  const median = times.sort((a, b) => a - b)[CALLS >> 1].toFixed(1);
  console.log(name.padEnd(40), `${median} ms`.padStart(10), `  ${reply.body.items?.length ?? ''}`);
}

const cluster = new Cluster();
const server = new Server({ DATABASE_URL: cluster.database.url });
try {
  await cluster.create();
  await upgrade(cluster);
  const { id, token } = await (await server.start()).member();
  await cluster.database.query(`UPDATE users SET role = 'admin' WHERE id = '${id}'`);
  const get = (path) =>
    exchange(server.url, 'GET', path, { headers: { authorization: `Bearer ${token}` } });
  console.log(`Median of ${CALLS} calls, and how many were found`);
  await report('/v1/me, the baseline', () => get('/v1/me'));
  for (const path of ['/v1/users', '/v1/admin/users']) {
    for (const name of ['c', 'joan', 'ferrer', 'joan ferrer', 'walesa', 'nobody', 'ж'])
      await report(`${path}?name=${name}`, () => get(`${path}?name=${encodeURIComponent(name)}`));
  }
  await report('a new guest', () => exchange(server.url, 'POST', '/v1/auth/guest'));
} finally {
  await server.remove().finally(() => cluster.remove());
}
