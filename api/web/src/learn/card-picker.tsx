import type { JSX } from 'preact';
import { words } from '#words/learn.page';
import { DECK, HAND_SIZE, SUITS, suitName, suitOf, type CardCode } from '../cards';
import { CardOption, Spread } from '../puzzle';
import { Button } from '../shared';
import { toggled } from './toggled';

interface CardPickerProps {
  picked: CardCode[];
  onChange: (picked: CardCode[]) => void;
}

/** The whole deck, from which to take a hand. */
export function CardPicker({ picked, onChange }: CardPickerProps): JSX.Element {
  return (
    <div class="learn-picker">
      <p class="learn-prompt" role="status">
        {words.value.pickTwelve({ picked: picked.length })}
      </p>
      {SUITS.map((suit) => (
        <Spread key={suit} label={suitName(suit)}>
          {DECK.filter((code) => suitOf(code) === suit).map((code) => (
            <CardOption
              key={code}
              code={code}
              checked={picked.includes(code)}
              disabled={picked.length === HAND_SIZE && !picked.includes(code)}
              onChange={() => onChange(toggled(picked, code))}
            />
          ))}
        </Spread>
      ))}
      <Button small onClick={() => onChange([])}>
        {words.value.clear}
      </Button>
    </div>
  );
}
