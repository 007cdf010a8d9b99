import type { JSX } from 'preact';
import { words } from '#words/daily.page';
import { account, api, Button, formatNumber, serverUrl, useLoad, type Schema } from '../shared';
import { ownCalendar } from '../shared/calendar';
import { hasEnded } from './day';

interface StandingProps {
  challenge: Schema<'DailyChallenge'>;
  result: Schema<'DailyResult'>;
}

const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

/** The board leaves guests out, so theirs is worked out from everybody's scores. */
function guestRank({ distribution, score }: Schema<'DailyResult'>): string {
  const rank = formatNumber(1 + total(distribution.slice(score + 1)));
  return words.value.guestRank({ rank, players: formatNumber(total(distribution)) });
}

function BoardRank({ date }: { date: string }): JSX.Element | null {
  const { data } = useLoad(() =>
    api.get('/v1/leaderboards/daily', { query: { date, limit: 1, ...ownCalendar() } }),
  );
  if (!data?.you) return null;
  const [rank, players] = [data.you.rank, data.players].map((it) => formatNumber(it));
  return <p>{words.value.rank({ rank, players })}</p>;
}

/** The player's place in the day, and the way to the boards. */
export function Standing({ challenge, result }: StandingProps): JSX.Element {
  const say = words.value;
  const { date } = challenge;
  const boardAt = (query: string): string => serverUrl(`/you/rankings?board=${query}`);
  return (
    <div class="daily-standing">
      {result.on_time &&
        (account.value?.guest ? <p>{guestRank(result)}</p> : <BoardRank date={date} />)}
      <div class="puzzle-actions">
        <Button
          small
          icon="trophy"
          href={boardAt(hasEnded(challenge) ? `daily&date=${date}` : 'daily')}
        >
          {say.dayBoard}
        </Button>
        <Button small href={boardAt('streaks')}>
          {say.streakBoard}
        </Button>
      </div>
    </div>
  );
}
