import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RuleSections, useRefreshed, useRulebook } from '../puzzle';
import { Loaded, account, formatDate, language, useLoad, useTitle, type Schema } from '../shared';
import { loadChallenge, loadResult } from './day';
import { Result } from './result';
import { Tricks } from './tricks';
import { words } from './words';
import './daily.css';

function Dateline({ challenge }: { challenge: Schema<'DailyChallenge'> }): JSX.Element {
  const style = { weekday: 'long', day: 'numeric', month: 'long' } as const;
  return (
    <p>
      {words.value.number(challenge.number)} ·{' '}
      <time dateTime={challenge.date}>{formatDate(challenge.date, style)}</time>
    </p>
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
            <p class="daily-pitch muted">{words.value.pitch}</p>
            <Help />
          </>
        )
      }
    </Loaded>
  );
}

export default function DailyPage(): JSX.Element {
  useTitle(words.value.title);
  const today = useLoad(loadChallenge);
  return (
    <div class="page daily">
      <div class="daily-masthead">
        <h1>{words.value.title}</h1>
        {today.data && <Dateline challenge={today.data} />}
      </div>
      <Loaded of={today}>
        {(challenge) => <Day key={challenge.date} challenge={challenge} onNewDay={today.reload} />}
      </Loaded>
    </div>
  );
}
