// The daily challenge's part of the scale benchmark: its rows, and the routes to time.

/** @typedef {import('../../api/support/client.mjs').Client} Client */
/** @typedef {import('../../api/support/postgres.mjs').Database} Database */
/** @typedef {import('../../api/support/server.mjs').Server} Server */

const ZONE = 'Europe/Madrid';
const DAY_MS = 86_400_000;

/** @param {number} days @returns {string} */
function daysAgo(days) {
  const today = new Intl.DateTimeFormat('en-CA', { timeZone: ZONE }).format();
  return new Date(Date.parse(today) - days * DAY_MS).toISOString().slice(0, 10);
}

/**
 * Every account plays as many days, ending today or on one of the two days before. Most have one
 * gap, at a place of their own, so that streaks differ. The counts are made in one pass, since their
 * triggers work a row at a time.
 * @param {Database} database
 * @param {{results: number}} size
 */
export async function seed(database, { results }) {
  await database.query(`
    SET work_mem = '256MB';
    ALTER TABLE daily_results DISABLE TRIGGER keep_counts;
    ALTER TABLE daily_streaks DISABLE TRIGGER keep_counts;
    -- One check of the whole table costs far less than one for each row.
    ALTER TABLE daily_results DROP CONSTRAINT daily_results_user_id_fkey;
    WITH players AS MATERIALIZED (
        SELECT id, row_number() OVER (ORDER BY id)::integer AS n, daily_may_rank(id) AS may_rank,
               ceil(${results}.0 / count(*) OVER ())::integer AS days
        FROM users)
    INSERT INTO daily_results (user_id, day, created_at, score, on_time, ranked, answers)
    SELECT id, day, daily_ends_at(day - 1, '${ZONE}') + n * interval '1 millisecond',
           abs(hashint4(n * 64 + back) % 6), true, may_rank, '{0,1,2,3,0}'
    FROM players, generate_series(0, days - 1) AS back,
         LATERAL (SELECT date '${daysAgo(0)}' - n % 3 - back - (back > n / 3 % days)::integer
                  AS day) AS played
    LIMIT ${results};
    ALTER TABLE daily_results ADD FOREIGN KEY (user_id) REFERENCES users ON DELETE CASCADE;`);
  await database.query(`
    SET work_mem = '256MB';
    INSERT INTO daily_streaks
    SELECT *, daily_may_rank(user_id) FROM daily_streaks_from_results;
    TRUNCATE daily_score_counts, daily_streak_counts;
    INSERT INTO daily_score_counts
    SELECT day, score, on_time, ranked, count(*) FROM daily_results GROUP BY 1, 2, 3, 4;
    INSERT INTO daily_streak_counts
    SELECT last_day, streak, count(*) FROM daily_streaks WHERE ranked GROUP BY 1, 2;
    ALTER TABLE daily_results ENABLE TRIGGER keep_counts;
    ALTER TABLE daily_streaks ENABLE TRIGGER keep_counts;
    ANALYZE daily_results, daily_streaks, daily_score_counts, daily_streak_counts;`);
}

/** @param {string} path @returns {(client: Client) => Promise<unknown>} */
const get = (path) => (client) => client.get(path);

/** @param {Client} client @param {number} days */
const answer = (client, days) =>
  client.post(`/v1/daily/${daysAgo(days)}/results`, { answers: [0, 1, 2, 3, 0] });

/** A new result needs a day that the client has not played. @type {WeakMap<Client, number>} */
const daysPlayed = new WeakMap();

/** @param {Client} client */
function answerAnotherDay(client) {
  const days = (daysPlayed.get(client) ?? 0) + 1;
  daysPlayed.set(client, days);
  return answer(client, days);
}

const LAST_ID = 'f'.repeat(32);

/** @type {{name: string, call: (client: Client, server: Server) => Promise<unknown>}[]} */
export const routes = [
  { name: 'daily challenge', call: get('/v1/daily') },
  { name: 'daily result, posted again', call: (client) => answer(client, 0) },
  { name: 'daily result, a new past day', call: answerAnotherDay },
  {
    name: 'a new guest, and their daily result',
    call: async (_, server) => answer(await server.guest(), 0),
  },
  { name: 'my daily results', call: get('/v1/me/daily') },
  { name: 'my streak', call: get('/v1/me/streak') },
  { name: 'daily leaderboard', call: get('/v1/leaderboards/daily') },
  {
    name: 'daily leaderboard, far down',
    call: get(`/v1/leaderboards/daily?cursor=1_0_${LAST_ID}`),
  },
  { name: 'daily leaderboard of friends', call: get('/v1/leaderboards/daily?among=friends') },
  { name: 'streak leaderboard', call: get('/v1/leaderboards/streaks') },
  {
    name: 'streak leaderboard, far down',
    call: get(`/v1/leaderboards/streaks?cursor=2_${LAST_ID}`),
  },
  { name: 'streak leaderboard of friends', call: get('/v1/leaderboards/streaks?among=friends') },
];
