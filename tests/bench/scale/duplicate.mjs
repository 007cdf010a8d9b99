// Fills a database with results of the day's deals, and with challenges.
import { accountAt, CROWD, daysAgo, gameAt, idAt, upTo } from './ids.mjs';
import { addBareTables, spread } from './rows.mjs';

const DAYS = 365;

/**
 * Everybody but those who are timed has played today, and one in twenty on each day of the last
 * month. Accounts 0 and 1 have played for a year. Gains fall in a bell, doubled now and then, and a
 * month's scores spread over all that there can be. Today must have been drawn.
 */
export function statement({ games, accounts }) {
  const today = `date '${daysAgo(0)}'`;
  const others = accounts - CROWD.friends;
  return `
    WITH days AS (SELECT ${today} - 1 - n AS day, gen_random_uuid() AS id FROM ${upTo(DAYS)}),
    ended AS (INSERT INTO embargoes SELECT id, '-infinity' FROM days)
    INSERT INTO duplicate_days
    SELECT days.day, sha256(uuid_send(id)), id, rules, edition, true FROM days, duplicate_days d WHERE d.day = ${today};
    INSERT INTO duplicate_pars
    SELECT d.day, hand, par, line FROM duplicate_days d, duplicate_pars WHERE d.day < ${today};

    CREATE TEMP TABLE played AS
    SELECT ${accountAt('n')} AS person, ${today} - back AS day, n,
           CASE back WHEN 0 THEN ${idAt('attempt', 'n')} ELSE gen_random_uuid() END AS table_id,
           now() - back * interval '1 day' - n * interval '1 ms' AS at
    FROM (SELECT ${CROWD.friends} + n, 0 FROM ${upTo(others)}
          UNION ALL SELECT ${CROWD.friends} + 20 * n, back + 1 FROM ${upTo(others / 20)}, ${upTo(30, 'back')}
          UNION ALL SELECT n, back + 1 FROM ${upTo(2)}, ${upTo(DAYS, 'back')}) AS attempts (n, back);
    ${addBareTables('SELECT table_id FROM played')}
    INSERT INTO duplicate_hands
    SELECT table_id, day, at, hand, round(24 * (random() + random() + random() - 1.5)) * 2 ^ floor(3.3 * random() ^ 4),
           true, true, 'pass', 'oros', 1 + n % 12 || 'o'
    FROM played, generate_series(1, 4) AS hand;
    INSERT INTO duplicate_attempts (user_id, day, table_id, began_at, practice, finished_at, on_time, total, points, suspicions)
    SELECT person, day, table_id, at, false, at, true, total, points,
           CASE WHEN n % 50 = 0 THEN '{same_network}'::text[] ELSE '{}' END
    FROM played JOIN (SELECT table_id, sum(gain) AS total, sum(duplicate_points(gain, 0)) AS points
                      FROM duplicate_hands GROUP BY 1) AS sums USING (table_id);
    INSERT INTO duplicate_standings
    SELECT user_id, max(finished_at), duplicate_first_day(period, day),
           CASE period WHEN 'day' THEN max(total) ELSE max(points) + floor(random() * (days - 1) * 130) END,
           days, true, period
    FROM duplicate_attempts, (VALUES ('day', 1), ('week', 7), ('month', 31)) AS periods (period, days)
    GROUP BY 1, 3, days, period;
    -- A day's counts are made on that day, and so lie together.
    INSERT INTO duplicate_gain_counts
    SELECT day, hand, gain, count(*) FROM duplicate_hands GROUP BY 1, 2, 3 ORDER BY day, random();
    INSERT INTO duplicate_choice_counts
    SELECT day, hand, 'lead', first_lead, count(*), sum(gain) FROM duplicate_hands GROUP BY 1, 2, 4;
    INSERT INTO duplicate_standing_counts
    SELECT period, first_day, score, count(*) FROM duplicate_standings GROUP BY 1, 2, 3;

    INSERT INTO challenges (user_id, table_id, hand, seat, gain, created_at)
    SELECT user_id, table_id, 2, seat, 12, ${spread(games / 50, 360)}
    FROM ${upTo(games / 50)} JOIN table_seats ON table_id = ${gameAt('50 * n + 2')} AND seat = 0;`;
}
