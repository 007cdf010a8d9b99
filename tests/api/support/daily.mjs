// Playing the daily challenge, at a time of day that the test chooses.
import assert from 'node:assert/strict';

const WEAKEST_FIRST = [2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 1, 9];
const DAY_MS = 86_400_000;

/** The position of the card that wins, worked out from docs/rules.md. */
export function winnerOf(trump, cards) {
  const strength = (card) => {
    const rank = WEAKEST_FIRST.indexOf(parseInt(card));
    if (trump !== 'botifarra' && card.endsWith(trump[0])) return 100 + rank;
    return card.at(-1) === cards[0].at(-1) ? rank : -1;
  };
  const strengths = cards.map(strength);
  return strengths.indexOf(Math.max(...strengths));
}

/** A zone in which it is now within this hour, and its dates. */
export function calendarAtHour(hour) {
  const now = new Date();
  const ahead = ((hour - now.getUTCHours() + 36) % 24) - 12;
  const localNow = now.getTime() + (ahead * DAY_MS) / 24;
  return {
    utcOffset: 60 * ahead,
    // These zones' signs are the reverse of their offsets.
    zone: `Etc/GMT${ahead > 0 ? '-' : '+'}${Math.abs(ahead)}`,
    daysAgo: (days) => new Date(localNow - days * DAY_MS).toISOString().slice(0, 10),
  };
}

/** Answers the first `score` tricks rightly, and the rest wrongly. */
export async function playDaily(client, date, score, headers) {
  const { tricks } = await client.get(`/v1/daily/${date}`);
  const answers = tricks.map(
    ({ trump, cards }, index) => (winnerOf(trump, cards) + (index < score ? 0 : 1)) % 4,
  );
  return client.post(`/v1/daily/${date}/results`, { answers }, headers);
}

/** Records results as the server would have, had they come at ten in the morning of each date. */
export function playedOn(server, client, dates, score = 3) {
  const zone = server.settings.TIME_ZONE;
  return server.database.query(`
    SELECT daily_record('${client.id}', day, '{0,0,0,0,0}', ${score},
                        (day + time '10:00') AT TIME ZONE '${zone}', '${zone}')
    FROM unnest('{${dates}}'::date[]) AS day`);
}

/** Everything that is kept beside the results must be what counting them afresh gives. */
export async function assertCountsAreRight({ database }) {
  const differences = (kept, afresh) =>
    `((${kept}) EXCEPT (${afresh})) UNION ALL ((${afresh}) EXCEPT (${kept}));`;
  const found = await database.query(`
    ${differences(
      'SELECT * FROM daily_score_counts WHERE players <> 0',
      `SELECT day, score, on_time, on_time AND daily_may_rank(user_id), count(*)
       FROM daily_results GROUP BY 1, 2, 3, 4`,
    )}
    ${differences(
      'TABLE daily_streaks',
      'SELECT *, daily_may_rank(user_id) FROM daily_streaks_from_results',
    )}
    ${differences(
      'SELECT * FROM daily_streak_counts WHERE players <> 0',
      'SELECT last_day, streak, count(*) FROM daily_streaks WHERE ranked GROUP BY 1, 2',
    )}`);
  assert.equal(found, '');
}
