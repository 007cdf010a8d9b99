import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { newServer, useCluster } from './support/server.mjs';

describe('a time zone whose name is also an abbreviation', () => {
  const postgres = useCluster();

  it('ends a day when the zone does, in summer and in winter', async (t) => {
    const database = await postgres.newDatabase();
    const ambiguous = await database.query(`
      SELECT name FROM pg_timezone_names JOIN pg_timezone_abbrevs a ON lower(a.abbrev) = lower(name)
      WHERE name !~ '^(UTC|UCT|GMT|Zulu)$'`);
    // Under these, EST is ten hours ahead of UTC.
    await postgres.database.query(`ALTER ROLE botifarra SET timezone_abbreviations = 'Australia'`);
    for (const zone of new Set(['cet', ...ambiguous.split('\n').filter(Boolean)])) {
      const server = await newServer(t, { DATABASE_URL: database.url, TIME_ZONE: zone }).start();
      const clock = new Intl.DateTimeFormat('sv', {
        timeZone: zone,
        dateStyle: 'short',
        timeStyle: 'short',
      });
      for (const [day, midnight] of [
        ['2026-07-01', '2026-07-02 00:00'],
        ['2026-01-15', '2026-01-16 00:00'],
      ]) {
        const { ends_at } = await server.anonymous.get(`/v1/daily/${day}`);
        assert.equal(clock.format(new Date(ends_at)), midnight, zone);
      }
      await server.stop();
    }
  });
});
