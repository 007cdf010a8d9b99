import type { JSX } from 'preact';
import { words } from '#words/shared.puzzle';
import { SuitIcon, suitName, type CardCode, type Trump } from '../cards';
import { useId } from '../shared/use-id';
import { CardOption, NamedCard } from './spread';

export function TrumpSign({ trump }: { trump: Trump }): JSX.Element {
  const { noTrumps, trumps } = words.value;
  return (
    <p class="puzzle-trump">
      <SuitIcon suit={trump} />
      {trump === 'botifarra' ? noTrumps : trumps({ suit: suitName(trump) })}
    </p>
  );
}

interface TrickChoiceProps {
  cards: CardCode[];
  question: string;
  chosen: number | undefined;
  onChoose: (position: number) => void;
}

export function TrickChoice({ cards, question, chosen, onChoose }: TrickChoiceProps): JSX.Element {
  const group = useId();
  return (
    <div class="puzzle-trick" role="radiogroup" aria-label={question}>
      {cards.map((code, position) => (
        <div key={code}>
          <CardOption
            code={code}
            group={group}
            describedBy={group + code}
            checked={chosen === position}
            onChange={() => onChoose(position)}
          />
          <span id={group + code} class="puzzle-place">
            {words.value.places[position]}
          </span>
        </div>
      ))}
    </div>
  );
}

interface SolvedTrickProps {
  cards: CardCode[];
  winner: number | undefined;
  chosen: number | undefined;
}

export function SolvedTrick({ cards, winner, chosen }: SolvedTrickProps): JSX.Element {
  const { wins, yours, places } = words.value;
  const caption = (position: number): JSX.Element => {
    if (position === winner) return <span class="puzzle-place right">{wins}</span>;
    if (position === chosen) return <span class="puzzle-place wrong">{yours}</span>;
    return <span class="puzzle-place">{places[position]}</span>;
  };
  return (
    <div class="puzzle-trick solved">
      {cards.map((code, position) => (
        <div key={code} class={position === winner ? 'puzzle-winner' : ''}>
          <NamedCard code={code} />
          {caption(position)}
        </div>
      ))}
    </div>
  );
}
