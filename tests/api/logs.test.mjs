import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { finishGame } from './support/play.mjs';
import { newServer, useCluster, useServer } from './support/server.mjs';

// Every test's server is also searched for tokens, passwords, seeds and cards when it stops.
describe('the log', () => {
  const server = useServer();

  it('has a JSON line for each request, found by its id', async () => {
    const guest = await server.guest();
    const table = await guest.post('/v1/tables');
    const line = await server.logLineOf(await guest.request('GET', `/v1/tables/${table.id}`));
    const expected = { level: 'info', event: 'request', method: 'GET', route: '/v1/tables/{id}' };
    assert.deepEqual(line, { ...line, ...expected, status: 200, address: '127.0.0.1' });
    assert.ok(Date.parse(line.time) > 0 && line.ms >= 0);

    const refusal = await server.logLineOf(await server.anonymous.request('GET', '/v1/me'));
    assert.deepEqual([refusal.status, refusal.code], [401, 'missing_token']);
    assert.notEqual(refusal.request_id, line.request_id);
  });

  it('shows no secret, wherever a client puts it', async () => {
    const member = await server.member();
    const { table, host, spectator } = await finishGame(server, { people: 1 });
    const { password } = member.credentials;
    const address = `/v1/tables/${table.id}?code=${table.code}`;
    await member.get(address);
    await refused(member.get(`${address}&access_token=${member.token}`), 'invalid_request');
    await refused(member.get(`/${member.login.refresh_token}`), 'not_found');
    const broken = member.post('/v1/auth/login', `{"password": "${password}" oops`);
    assert.ok(!(await refused(broken, 'invalid_json')).detail.includes(password));

    await server.logLineOf(await host.request('GET', '/healthz'));
    const { seed } = spectator.view.hand.result;
    for (const secret of [password, member.token, member.login.refresh_token, table.code, seed]) {
      assert.ok(!server.program.stderr.includes(secret));
    }
  });

  it('says why a request met a fault, which the client is not told', async (t) => {
    const broken = await newServer(t, { LOG_LEVEL: 'error' }).start();
    broken.expectedErrors = new Set(['statement_failed', 'request']);
    await broken.guest();
    // Only an insert fails, so a periodic job that happens to run logs nothing.
    await broken.database.query('ALTER TABLE refresh_tokens ADD CHECK (false) NOT VALID');
    const reply = await broken.anonymous.request('POST', '/v1/auth/guest');
    assert.equal(reply.body.code, 'internal');
    assert.doesNotMatch(reply.body.detail, /refresh_tokens/);
    assert.equal(await broken.database.query('SELECT count(*) FROM users'), '1');

    await broken.logLineOf(reply);
    assert.deepEqual(
      broken.log.map(({ level }) => level),
      ['error', 'error'],
    );
    assert.match(broken.log[0].detail, /refresh_tokens/);
  });
});

describe('the log, when PostgreSQL greets each new connection with a warning', () => {
  const postgres = useCluster();

  it('is still nothing but JSON', async (t) => {
    await postgres.database.query(`INSERT INTO pg_db_role_setting
                                   VALUES (0, 'botifarra'::regrole, '{work_mem=plenty}')`);
    const server = await newServer(t, { DATABASE_URL: postgres.database.url }).start();
    await server.logLineOf(await server.anonymous.request('POST', '/v1/auth/guest'));
  });
});
