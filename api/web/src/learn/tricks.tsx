import type { JSX } from 'preact';
import { SolvedTrick, TrickChoice, TrumpSign } from '../puzzle';
import { Practice, type BoardProps } from './practice';

function TrickBoard({ exercise, answer, onAnswer, solution }: BoardProps): JSX.Element {
  const { trump, trick = [], question } = exercise;
  return (
    <>
      {trump && <TrumpSign trump={trump} />}
      {solution ? (
        <SolvedTrick cards={trick} winner={solution.winner} chosen={answer.winner} />
      ) : (
        <TrickChoice
          cards={trick}
          question={question.text}
          chosen={answer.winner}
          onChoose={(winner) => onAnswer({ winner })}
        />
      )}
    </>
  );
}

export function TricksLesson(): JSX.Element {
  return (
    <Practice
      kind="winner"
      isComplete={({ winner }) => winner !== undefined}
      board={(props) => <TrickBoard {...props} />}
    />
  );
}
