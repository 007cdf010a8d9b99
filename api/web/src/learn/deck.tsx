import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/learn.page';
import { SuitIcon } from '../cards';
import { NamedCard } from '../puzzle';
import { Choice, type Schema } from '../shared';
import './deck.css';

/** A suit at a time, from its strongest card to its weakest. */
export function DeckLesson({ book }: { book: Schema<'Rulebook'> }): JSX.Element {
  const [suit, setSuit] = useState(book.suits[0].initial);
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
