import type { JSX } from 'preact';
import { words } from '#words/learn.page';
import { numberOf, type CardCode } from '../cards';
import { NamedCard, Spread, Worth } from '../puzzle';
import { Checkbox, ErrorNote, Field, api, useQuery, type Schema } from '../shared';
import { useLoadOnce } from '../shared/async';
import { Practice, type BoardProps } from './practice';
import './count.css';

interface CountBoardProps extends BoardProps {
  book: Schema<'Rulebook'>;
  helped: boolean;
}

function Pile({ exercise, solution, book, helped }: CountBoardProps): JSX.Element {
  const { tricks = [] } = exercise;
  const isSolved = Boolean(solution);
  const {
    data: counted,
    error,
    reload,
  } = useLoadOnce(
    async () => (isSolved ? api.post('/v1/rules/count', { body: { tricks } }) : null),
    [isSolved],
  );
  const pointsOf = (code: CardCode): number =>
    book.ranks.find(({ number }) => number === numberOf(code))?.points ?? 0;
  return (
    <div class="learn-pile">
      {tricks.map((trick, index) => (
        <div key={index}>
          <Spread label={words.value.trick({ trick: index + 1 })}>
            {trick.map((code) => (
              <NamedCard key={code} code={code}>
                {(helped || isSolved) && <Worth points={pointsOf(code)} />}
              </NamedCard>
            ))}
          </Spread>
          {counted && (
            <span class="puzzle-place right">
              {words.value.trickWorth({ points: counted.tricks[index] })}
            </span>
          )}
        </div>
      ))}
      <ErrorNote error={error} retry={reload} />
    </div>
  );
}

function CountBoard(props: CountBoardProps): JSX.Element {
  const { onAnswer, solution, book } = props;
  const type = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    onAnswer(currentTarget.value === '' ? {} : { points: currentTarget.valueAsNumber });
  return (
    <>
      <Pile {...props} />
      <div class="learn-count">
        <Field
          label={words.value.yourCount}
          type="number"
          inputMode="numeric"
          min={0}
          max={book.hand_points}
          readOnly={Boolean(solution)}
          onInput={type}
        />
      </div>
    </>
  );
}

export function CountLesson({ book }: { book: Schema<'Rulebook'> }): JSX.Element {
  const [points, setPoints] = useQuery('points', 'shown', ['shown', 'hidden']);
  const helped = points === 'shown';
  return (
    <div class="stack">
      <Checkbox
        label={words.value.showValues}
        checked={helped}
        onChange={(isShown) => setPoints(isShown ? 'shown' : 'hidden')}
      />
      <Practice
        kind="count"
        isComplete={(answer) => answer.points !== undefined}
        board={(props) => <CountBoard {...props} book={book} helped={helped} />}
      />
    </div>
  );
}
