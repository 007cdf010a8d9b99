import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { words } from '#words/table.game';
import { Card, CardBack, cardName, HAND_SIZE, sortCards } from '../../cards';
import type { Action, View } from '../model/types';
import { moveFocus, offerFocus } from './keyboard';
import './hand.css';
import type { Hint } from './use-hint';

/** On a narrow screen, more cards than this go in two rows. */
const LONGEST_ROW = 7;

interface HandProps {
  view: View;
  hint?: Hint;
  /** On its way to the server. */
  sending?: Action;
  refused?: Action;
  onPlay: (card: Action) => void;
}

const layout = (count: number): JSX.CSSProperties => ({
  '--count': count,
  '--in-row': count > LONGEST_ROW ? Math.ceil(count / 2) : count,
});

/** A blind partner's cards, before the dealer has spoken. */
export function FaceDownHand(): JSX.Element {
  return (
    <div class="hand-cards" role="img" aria-label={words.value.blind} style={layout(HAND_SIZE)}>
      {Array.from({ length: HAND_SIZE }, (_, at) => (
        <span key={at} class="hand-card">
          <CardBack />
        </span>
      ))}
    </div>
  );
}

/** One stop for the Tab key; the arrows go from card to card. */
export function Hand({ view, hint, sending, refused, onPlay }: HandProps): JSX.Element {
  const cards = sortCards(view.hand?.cards ?? [], view.hand?.trump ?? undefined) as Action[];
  const legal = view.phase === 'playing' ? view.turn?.legal : undefined;
  const group = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<Action>();
  const tabStop = focused && cards.includes(focused) ? focused : cards[0];

  useLayoutEffect(() => {
    const wanted = hint ? '[data-advised]' : '[data-legal]';
    if (legal) offerFocus(group.current?.querySelector<HTMLElement>(wanted));
  }, [legal && view.turn?.number, hint]);
  // A card or a call that is played takes the focus away with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) offerFocus(group.current);
  }, [view.turn?.number]);

  return (
    <div
      ref={group}
      class="hand-cards"
      role="toolbar"
      tabIndex={-1}
      aria-label={words.value.yourCards}
      style={layout(cards.length)}
      onKeyDown={moveFocus}
    >
      {cards.map((card, at) => (
        <button
          key={card}
          type="button"
          class="hand-card"
          style={{ '--at': at }}
          tabIndex={card === tabStop ? 0 : -1}
          aria-disabled={!legal?.includes(card)}
          data-card={card}
          data-legal={legal?.includes(card) || undefined}
          data-illegal={(legal && !legal.includes(card)) || undefined}
          data-advised={card === hint?.choice || undefined}
          data-sending={card === sending || undefined}
          data-refused={card === refused || undefined}
          onFocus={() => setFocused(card)}
          onClick={() => legal && onPlay(card)}
        >
          <Card code={card} label={cardName(card)} />
        </button>
      ))}
    </div>
  );
}
