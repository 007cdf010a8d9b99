// A past position, as its seat knew it.
import type { JSX } from 'preact';
import { words } from '#words/you.mistakes';
import { Card, cardName, sortCards } from '../../cards';
import { Button, playerWords, type Schema } from '../../shared';
import { actionName } from '../../table/felt';

type Position = Schema<'Position'>;
type Action = Schema<'Action'>;

const SEATS = ['you', 'right', 'partner', 'left'] as const;

const seatName = (seat: number, { seat: own }: Position): string =>
  playerWords.value.seat[SEATS.at(seat - own) ?? 'you'];

function Plays({ plays, position }: { plays: Schema<'Trick'>; position: Position }): JSX.Element {
  return (
    <div class="retry-plays">
      {plays.map(({ seat, card }) => (
        <figure key={card}>
          <Card code={card} label={cardName(card)} />
          <figcaption>{seatName(seat, position)}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export function Story({ position }: { position: Position }): JSX.Element {
  const say = words.value;
  const { calls, tricks, trick, score, seat, rules } = position;
  const said = calls
    .filter(({ action }) => action !== 'pass')
    .map((call) => `${seatName(call.seat, position)}: ${actionName(call.action)}`);
  const standing = say.score({ ours: score[seat % 2] ?? 0, theirs: score[(seat + 1) % 2] ?? 0 });
  return (
    <>
      <p class="muted">{[standing, rules.variant, ...said].join(' · ')}</p>
      {tricks.length > 0 && (
        <details class="coach-more">
          <summary>{say.earlier({ count: tricks.length })}</summary>
          {tricks.map((plays, at) => (
            <Plays key={at} plays={plays} position={position} />
          ))}
        </details>
      )}
      {trick.length > 0 && <Plays plays={trick} position={position} />}
    </>
  );
}

interface ChoicesProps {
  position: Position;
  chosen?: Action;
  onChoose: (action: Action) => void;
}

export function Choices({ position, chosen, onChoose }: ChoicesProps): JSX.Element {
  const say = words.value;
  const { cards, legal, trump, trick } = position;
  const calls = legal.filter((action) => !cards.some((card) => card === action));
  const question = calls.length ? say.askCall : trick.length ? say.askCard : say.askLead;
  return (
    <>
      <h3>{question}</h3>
      <div class="retry-hand" role="group" aria-label={say.yourCards}>
        {(sortCards(cards, trump ?? undefined) as Action[]).map((card) => (
          <button
            key={card}
            type="button"
            data-action={card}
            data-illegal={(calls.length === 0 && !legal.includes(card)) || undefined}
            disabled={!legal.includes(card)}
            aria-pressed={card === chosen}
            onClick={() => onChoose(card)}
          >
            <Card code={card} label={cardName(card)} />
          </button>
        ))}
      </div>
      <div class="row">
        {calls.map((call) => (
          <Button
            key={call}
            data-action={call}
            small
            kind={call === chosen ? 'primary' : undefined}
            onClick={() => onChoose(call)}
          >
            {actionName(call)}
          </Button>
        ))}
      </div>
    </>
  );
}
