import type { JSX } from 'preact';
import { words } from '#words/learn.page';
import { Mark } from '../puzzle';
import { Button, playerWords } from '../shared';
import { Practice, type BoardProps } from './practice';
import './seats.css';

/** From the learner's own, in the order of play. */
const SIDES = ['near', 'right', 'far', 'left'];

/** A role that the learner gave to a seat, or that it really has. */
function Role({
  name,
  given,
  held,
}: {
  name: string;
  given: boolean;
  held?: boolean;
}): JSX.Element | null {
  if (!given && !held) return null;
  return (
    <span class="learn-role">
      {held !== undefined && <Mark right={held} />} {held === false ? <s>{name}</s> : name}
    </span>
  );
}

function Seat(props: BoardProps & { seat: number; side: string }): JSX.Element {
  const { exercise, answer, onAnswer, solution, seat, side } = props;
  const say = words.value;
  const choose = (): void =>
    onAnswer(answer.partner === undefined ? { partner: seat } : { ...answer, leader: seat });
  return (
    <button
      type="button"
      class={`learn-seat ${side}`}
      disabled={Boolean(solution)}
      onClick={choose}
    >
      <strong>{say.seat({ seat })}</strong>{' '}
      {seat === exercise.you && <em>{playerWords.value.seat.you}</em>}{' '}
      {seat === exercise.dealer && <small>{say.dealt}</small>}{' '}
      {seat === exercise.declarer && <small>{say.declared}</small>}{' '}
      <Role
        name={playerWords.value.seat.partner}
        given={answer.partner === seat}
        held={solution && solution.partner === seat}
      />{' '}
      <Role
        name={say.leads}
        given={answer.leader === seat}
        held={solution && solution.leader === seat}
      />
    </button>
  );
}

/** A marble table, with an arrow the way that the turn goes. */
function RoundTable(): JSX.Element {
  return (
    <svg class="learn-marble" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="47" />
      <path d="M0 27A27 27 0 1 0-25 10M-36 3-25 11-21-2" />
    </svg>
  );
}

function SeatsBoard(props: BoardProps): JSX.Element {
  const { exercise, answer, onAnswer, solution } = props;
  const say = words.value;
  const afterPartner = answer.leader === undefined ? say.pickLeader : say.picked;
  return (
    <>
      {!solution && (
        <p class="learn-prompt" role="status">
          {answer.partner === undefined ? say.pickPartner : afterPartner}
        </p>
      )}
      <div class="learn-seats">
        <RoundTable />
        {SIDES.map((side, turn) => (
          <Seat key={side} {...props} side={side} seat={((exercise.you ?? 0) + turn) % 4} />
        ))}
      </div>
      {!solution && (
        <Button small onClick={() => onAnswer({})}>
          {say.startAgain}
        </Button>
      )}
    </>
  );
}

export function SeatsLesson(): JSX.Element {
  return (
    <Practice
      kind="seats"
      isComplete={({ leader }) => leader !== undefined}
      board={(props) => <SeatsBoard {...props} />}
    />
  );
}
