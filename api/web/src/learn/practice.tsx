// The round of every exercise: set by the server, answered on a board, graded, and then another.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { words } from '#words/learn.page';
import { cardName } from '../cards';
import { FocusedHeading, Mark, useRefreshed } from '../puzzle';
import {
  Button,
  ErrorNote,
  Loaded,
  api,
  language,
  useQuery,
  type Load,
  type Schema,
} from '../shared';
import { formatList } from '../shared/format';
import './practice.css';

type Exercise = Schema<'Exercise'>;
type Grade = Schema<'ExerciseGrade'>;
type Answer = Grade['solution'];

export interface BoardProps {
  exercise: Exercise;
  answer: Answer;
  onAnswer: (answer: Answer) => void;
  /** Once the answer has been graded. */
  solution: Answer | undefined;
}

interface PracticeProps {
  kind: Schema<'ExerciseKind'>;
  variant?: Schema<'Variant'>;
  isComplete: (answer: Answer) => boolean;
  board: (props: BoardProps) => ComponentChildren;
}

function Verdict({ grade, answer }: { grade: Grade; answer: Answer }): JSX.Element {
  // A card that the learner rightly left alone needs no explaining.
  const reasons = grade.explanations.filter(({ card }) => !card || answer.legal?.includes(card));
  const missed = grade.solution.legal?.filter((card) => !answer.legal?.includes(card)) ?? [];
  return (
    <div class="panel learn-verdict">
      <FocusedHeading>
        <Mark right={grade.correct} /> {grade.correct ? words.value.right : words.value.wrong}
      </FocusedHeading>
      {missed.length > 0 && (
        <p>
          <strong>{words.value.missed({ cards: formatList(missed.map(cardName)) })}</strong>
        </p>
      )}
      {reasons.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}

interface RoundProps extends PracticeProps {
  exercise: Exercise;
  isFirst: boolean;
  /** The next exercise is on its way. */
  isLeaving: boolean;
  onAnother: (wasRight: boolean) => void;
}

function Round(props: RoundProps): JSX.Element {
  const { exercise, isFirst, isLeaving, isComplete, board, onAnother } = props;
  const [answer, setAnswer] = useState<Answer>({});
  const [given, setGiven] = useState<Answer>();
  const path = { id: exercise.id };
  const grading = useRefreshed(
    async () => (given ? api.post('/v1/exercises/{id}/answers', { path, body: given }) : null),
    [given, language.value],
  );
  const grade = given && grading.data;
  // A correction withdraws the answer that is being graded.
  const onAnswer = (changed: Answer): void => {
    setAnswer(changed);
    setGiven(undefined);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (grade) onAnother(grade.correct);
    else if (isComplete(answer)) setGiven({ ...answer });
  };
  return (
    <form class="learn-round" onSubmit={submit}>
      <FocusedHeading class="learn-question" focus={!isFirst}>
        {exercise.question.text}
      </FocusedHeading>
      {board({ exercise, answer, onAnswer, solution: grade?.solution })}
      {grade && <Verdict grade={grade} answer={answer} />}
      <ErrorNote error={grading.error} />
      <Button
        kind="primary"
        type="submit"
        busy={grade ? isLeaving : Boolean(given) && grading.busy}
        disabled={!isComplete(answer)}
      >
        {grade ? words.value.another : words.value.check}
      </Button>
    </form>
  );
}

/** The exercise of a round. Its id is in the address, for a reload or another language. */
function useExercise({ kind, variant }: PracticeProps, round: number): Load<Exercise> {
  const [named, setNamed] = useQuery('exercise', '');
  const isOfLesson = new RegExp(`^${kind}-${variant ?? 'lliure'}-\\d{1,10}$`).test(named);
  const ids = useRef(new Map(isOfLesson ? [[round, named]] : []));
  const load = useRefreshed(async () => {
    const id = ids.current.get(round);
    const exercise = await (id
      ? api.get('/v1/exercises/{id}', { path: { id } })
      : api.get('/v1/exercises/random', { query: { kind, variant } }));
    ids.current = new Map([[round, exercise.id]]);
    return exercise;
  }, [round, language.value]);
  useLayoutEffect(() => load.data && setNamed(load.data.id), [load.data?.id]);
  return load;
}

export function Practice(props: PracticeProps): JSX.Element {
  const [results, setResults] = useState<Record<string, boolean>>({});
  const tried = Object.values(results);
  const current = useExercise(props, tried.length);
  return (
    <div class="baize puzzle-cloth">
      <Loaded of={current}>
        {(exercise) => (
          <Round
            key={exercise.id}
            {...props}
            exercise={exercise}
            isLeaving={current.busy}
            isFirst={tried.length === 0}
            onAnother={(wasRight) => setResults({ ...results, [exercise.id]: wasRight })}
          />
        )}
      </Loaded>
      {tried.length > 0 && (
        <p class="learn-tally">
          {words.value.tally({ right: tried.filter(Boolean).length, tried: tried.length })}
        </p>
      )}
    </div>
  );
}
