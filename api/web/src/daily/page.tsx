import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/daily.page';
import { RuleSections, useRefreshed, useRulebook } from '../puzzle';
import {
  IconButton,
  Loaded,
  account,
  formatDate,
  language,
  navigate,
  route,
  serverNow,
  useLoad,
  useTitle,
  type Schema,
} from '../shared';
import { addDays, addressOf, loadChallenge, loadResult, stillCounts } from './day';
import { Result } from './result';
import { Tricks } from './tricks';
import './daily.css';

function Dateline({ challenge }: { challenge: Schema<'DailyChallenge'> }): JSX.Element {
  const style = { weekday: 'short', day: 'numeric', month: 'long' } as const;
  const { date, number, ends_at } = challenge;
  const say = words.value;
  return (
    <nav class="daily-dateline" aria-label={say.days}>
      {number > 1 && (
        <IconButton icon="back" label={say.dayBefore} href={addressOf(addDays(date, -1))} />
      )}
      <p>
        {say.number({ number })} · <time dateTime={date}>{formatDate(date, style)}</time>
      </p>
      {serverNow() >= Date.parse(ends_at) && (
        <IconButton icon="next" label={say.dayAfter} href={addressOf(addDays(date, 1))} />
      )}
    </nav>
  );
}

function Help(): JSX.Element {
  const rulebook = useRulebook();
  return (
    <details class="panel daily-help">
      <summary>{words.value.help}</summary>
      <Loaded of={rulebook}>
        {(book) => <RuleSections book={book} codes={['cards', 'tricks']} />}
      </Loaded>
    </details>
  );
}

interface DayProps {
  challenge: Schema<'DailyChallenge'>;
  onNewDay: () => void;
}

function Day({ challenge, onNewDay }: DayProps): JSX.Element {
  const [justPlayed, setJustPlayed] = useState(false);
  const found = useRefreshed(() => loadResult(challenge.date), [account.value?.id, language.value]);
  const show = (result: Schema<'DailyResult'>): void => {
    setJustPlayed(true);
    found.set(result);
    // Drops a look-up that the new guest's login began, which may not have seen the result.
    found.reload();
  };
  return (
    <Loaded of={found}>
      {(result) =>
        result ? (
          <Result
            challenge={challenge}
            result={result}
            justPlayed={justPlayed}
            onNewDay={onNewDay}
          />
        ) : (
          <>
            <Tricks challenge={challenge} onPlayed={show} />
            <p class="daily-pitch muted">
              {stillCounts(challenge) ? words.value.pitch : words.value.past}
            </p>
            <Help />
          </>
        )
      }
    </Loaded>
  );
}

export default function DailyPage(): JSX.Element {
  useTitle(words.value.title);
  const date = route.value.query.get('date');
  const day = useLoad(() => loadChallenge(date), [date]);
  const showToday = (): void =>
    date ? navigate(location.pathname, { replace: true }) : day.reload();
  return (
    <div class="page daily">
      <div class="daily-masthead">
        <h1>{words.value.title}</h1>
        {day.data && <Dateline challenge={day.data} />}
      </div>
      <Loaded of={day}>
        {(challenge) => <Day key={challenge.date} challenge={challenge} onNewDay={showToday} />}
      </Loaded>
    </div>
  );
}
