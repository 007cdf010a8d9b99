// A championship's hall: everybody is behind one address, and does each thing at the same moment.
import assert from 'node:assert/strict';
import http from 'node:http';
import { after, before, describe, it } from 'node:test';
import { Client, exchange } from './support/client.mjs';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import { useServer } from './support/server.mjs';
import { times } from './support/wait.mjs';

const PEOPLE = 400;
const password = 'tothom a taula';
/** That password at argon2id's least cost, since 400 real hashes are enough for one test. */
const QUICK_HASH =
  '$argon2id$v=19$m=8,t=1,p=1$4YIKig7+oR5RjedHPc8LIw$VOu4HB8Enaq647t0AjMSJfv60TV3Iaq1kJ+/+VdaBXU';

/** Somebody with a browser, which keeps six connections, for less long than the server would. */
class Person extends Client {
  agent = new http.Agent({ keepAlive: true, maxSockets: 6, timeout: 45_000 });

  /** A machine that is busy with other tests may outlast a queue's patience, and nothing else. */
  async request(method, path, options) {
    for (;;) {
      const sentAt = Date.now();
      const reply = await super.request(method, path, { agent: this.agent, ...options });
      if (reply.body?.code !== 'busy') return reply;
      const patience = /register|login/.test(path) ? 25_000 : 5000;
      assert.ok(Date.now() - sentAt >= patience, `${path}: ${reply.body.detail}`);
    }
  }
}

describe('a hall of 400 behind one address', () => {
  const server = useServer({ RATE_LIMITS: 'on', METRICS_TOKEN });
  let people;
  const everybody = (act) => Promise.all(people.map(act));
  const nameOf = (number) => `Soci ${number + 2000}`;
  before(() => (people = Array.from({ length: PEOPLE }, () => new Person(server))));
  after(() => people.forEach(({ agent }) => agent.destroy()));

  it('opens the page', async () => {
    const { body } = await exchange(server.url, 'GET', '/');
    const assets = body.match(/\/assets\/[\w.-]+/g);
    assert.ok(assets.length >= 6);
    const load = async ({ agent }) => {
      const get = async (path) => {
        assert.equal((await exchange(server.url, 'GET', path, { agent })).status, 200);
      };
      await get('/');
      await Promise.all(assets.map(get));
    };
    // In fifties: an address's share is a quarter of what the machine's descriptors allow.
    for (let first = 0; first < PEOPLE; first += 50)
      await Promise.all(people.slice(first, first + 50).map(load));
  });

  it('becomes guests, and then registers', async () => {
    await everybody(async (person) => (person.login = await person.post('/v1/auth/guest')));
    await everybody(async (person, number) => {
      const username = nameOf(number);
      person.login = await person.post('/v1/auth/register', { username, password });
    });
    assert.equal(new Set(people.map(({ login }) => login.recovery_code)).size, PEOPLE);
  });

  it('logs in, though one in five mistypes', async () => {
    await server.database.query(`UPDATE users SET password_hash = '${QUICK_HASH}'`);
    await everybody(async (person, number) => {
      const { id } = person;
      person.login = undefined;
      const body = { username: nameOf(number), password: 'tothom a tuala' };
      if (number % 5 === 0)
        assert.equal((await person.request('POST', '/v1/auth/login', { body })).status, 401);
      person.login = await person.post('/v1/auth/login', { ...body, password });
      assert.equal(person.id, id);
    });
  });

  it('opens sockets, and sits down at 100 tables by their codes', async () => {
    const sockets = await everybody((person) => person.connect());
    const tables = await times(PEOPLE / 4, (number) => people[4 * number].post('/v1/tables'));
    await everybody(async (person, number) => {
      const table = tables[number >> 2];
      await person.get(`/v1/table-codes/${table.code}`);
      await person.join(table, number % 4);
      const watch = await sockets[number].watch(table);
      await watch.until(({ seats }) => seats.every(({ user }) => user));
    });
  });

  it('asks for quick play', async () => {
    const tables = await everybody((person) => person.post('/v1/tables/quick'));
    assert.equal(new Set(tables.map(({ id, you }) => `${id} ${you}`)).size, PEOPLE);
  });

  it('has met no limit', async () => {
    const refusals = Object.entries(await scrape(server)).filter(([series]) =>
      series.startsWith('limit_refusals_total'),
    );
    assert.ok(refusals.length > 0);
    assert.deepEqual(
      refusals.filter(([, count]) => count > 0),
      [],
    );
  });
});
