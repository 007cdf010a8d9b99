import type { JSX } from 'preact';
import { words } from '#words/table.game';
import { words as tableWords } from '#words/table.common';
import { ofSide, SIDES } from '../model/seats';
import type { View } from '../model/types';
import { teamName } from './players';
import './slate.css';

/** The score, chalked up as in a café. It opens the score sheet. */
export function Slate({ view, onOpen }: { view: View; onOpen: () => void }): JSX.Element {
  const { score, rules } = view;
  return (
    <button type="button" class="slate" onClick={onOpen}>
      {SIDES.map((side) => (
        <span key={side} class="slate-team" data-side={side}>
          <span>{teamName(side, view)}</span>
          <strong>{ofSide(score, side, view)}</strong>
        </span>
      ))}
      <span class="slate-target">
        {rules.fixed_hands
          ? tableWords.value.fixedHands({ count: rules.fixed_hands })
          : words.value.target({ points: rules.target })}
      </span>
      <span class="sr-only">{words.value.scoreSheet}</span>
    </button>
  );
}
