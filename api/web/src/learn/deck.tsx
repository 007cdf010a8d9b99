import type { JSX } from 'preact';
import { words } from '#words/learn.page';
import { SuitIcon } from '../cards';
import { NamedCard } from '../puzzle';
import { Choice, useQuery, type Schema } from '../shared';
import './deck.css';

/** A suit at a time, from its strongest card to its weakest. */
export function DeckLesson({ book }: { book: Schema<'Rulebook'> }): JSX.Element {
  const initials = book.suits.map(({ initial }) => initial);
  const [suit, setSuit] = useQuery('suit', initials[0], initials);
  const options = book.suits.map(({ code, initial, name }) => ({
    value: initial,
    label: (
      <span class="learn-suit-name">
        <SuitIcon suit={code} /> {name}
      </span>
    ),
  }));
  return (
    <div class="stack">
      <Choice label={words.value.suit} value={suit} options={options} onChange={setSuit} />
      <div class="baize puzzle-cloth">
        <ol class="learn-suit">
          {book.ranks.map(({ number, name, points }) => (
            <li key={number}>
              <NamedCard code={`${number}${suit}`} />
              <strong>{name}</strong> {words.value.worth({ count: points })}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
