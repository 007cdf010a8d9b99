import type { JSX } from 'preact';
import { words } from '#words/learn.page';
import { bidName } from '../cards';
import { useRefreshed } from '../puzzle';
import {
  Choice,
  IconButton,
  Loaded,
  api,
  language,
  playerWords,
  useQuery,
  type Schema,
} from '../shared';
import { countIn, useSettledQuery } from '../shared/settled-query';
import './doubles.css';

type Scoring = Schema<'HandScoring'>;
type LastDouble = Schema<'LastDouble'>;

const DOUBLINGS = ['2-4-8', '2-3-4'] as const;
const DOUBLES = ['none', 'contro', 'recontro', 'sant_vicenc'] as const;

function outcome({ scored, opponents_scored }: Scoring['doubles'][number]): string {
  if (scored > 0) return words.value.weScore({ points: scored });
  return opponents_scored > 0
    ? words.value.theyScore({ points: opponents_scored })
    : words.value.nobodyScores;
}

interface SplitProps {
  points: number;
  total: number;
  onChange: (points: number) => void;
}

/** How the hand's points fell between the teams. */
function Split({ points, total, onChange }: SplitProps): JSX.Element {
  const say = words.value;
  return (
    <div class="learn-split">
      <p>
        {playerWords.value.team.us} <strong>{points}</strong>
      </p>
      <p>
        {playerWords.value.team.them} <strong>{total - points}</strong>
      </p>
      <div>
        <IconButton
          icon="back"
          label={say.onePointLess}
          onClick={() => onChange(Math.max(0, points - 1))}
        />
        <input
          type="range"
          aria-label={say.yourPoints}
          min={0}
          max={total}
          value={points}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        />
        <IconButton
          icon="next"
          label={say.onePointMore}
          onClick={() => onChange(Math.min(total, points + 1))}
        />
      </div>
    </div>
  );
}

interface SlateProps {
  scoring: Scoring;
  doubled: LastDouble;
  onChange: (doubled: LastDouble) => void;
}

/** The score with each double, chalked up. The chosen one's sum is spelt out. */
function Slate({ scoring, doubled, onChange }: SlateProps): JSX.Element {
  return (
    <div class="learn-slate">
      <div role="radiogroup" aria-label={words.value.lastDouble}>
        {scoring.doubles.map((row) => (
          <label key={row.doubled}>
            <input
              type="radio"
              name="doubled"
              checked={row.doubled === doubled}
              onChange={() => onChange(row.doubled)}
            />
            <span>{row.doubled ? bidName(row.doubled) : words.value.noDouble}</span>{' '}
            <span>×{row.multiplier}</span> <strong>{outcome(row)}</strong>
          </label>
        ))}
      </div>
      <p role="status">{scoring.reason.text}</p>
    </div>
  );
}

export function DoublesLesson({ book }: { book: Schema<'Rulebook'> }): JSX.Element {
  const split = useSettledQuery('points', '44');
  // Every suit scores alike, so one stands for all four.
  const [trump, setTrump] = useQuery('trump', 'oros', ['oros', 'botifarra']);
  const [doubling, setDoubling] = useQuery('doubling', '2-4-8', DOUBLINGS);
  const [lastDouble, setLastDouble] = useQuery('doubled', 'none', DOUBLES);
  const doubled = lastDouble === 'none' ? null : lastDouble;
  const points = countIn(split.settled, book.hand_points);
  const doublings = DOUBLINGS.map((value) => ({ value, label: value.replaceAll('-', ' · ') }));
  const scoring = useRefreshed(
    () => api.post('/v1/rules/score', { body: { points, trump, doubled, doubling } }),
    [points, trump, doubled, doubling, language.value],
  );
  const say = words.value;
  const trumps = [
    { value: 'oros', label: say.withTrumps },
    { value: 'botifarra', label: bidName('botifarra') },
  ] as const;
  return (
    <div class="panel stack">
      <Split
        points={countIn(split.value, book.hand_points)}
        total={book.hand_points}
        onChange={(to) => split.set(String(to))}
      />
      <div class="learn-terms">
        <Choice label={say.played} value={trump} options={trumps} onChange={setTrump} />
        <Choice label={say.doubling} value={doubling} options={doublings} onChange={setDoubling} />
      </div>
      <Loaded of={scoring}>
        {(data) => (
          <Slate scoring={data} doubled={doubled} onChange={(to) => setLastDouble(to ?? 'none')} />
        )}
      </Loaded>
    </div>
  );
}
