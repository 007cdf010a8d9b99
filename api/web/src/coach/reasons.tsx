import type { JSX } from 'preact';
import { words } from '#words/shared.coach';
import type { Schema } from '../shared';
import './coach.css';

/** What fits above a hand of cards on a phone. The first reason is given whatever its length. */
const ROOM_FOR_REASONS = 125;

/** A sentence or two: why the coach's choice, or why not another action. */
export function lessonOn(advice: Schema<'Advice'>, action = advice.choice): string {
  const isChoice = action === advice.choice;
  const [first = '', second = ''] = (
    advice.options.find((option) => option.action === action)?.reasons ?? []
  )
    .filter(({ in_favour }) => in_favour === isChoice)
    .map(({ text }) => text);
  if (advice.options.length === 1) return advice.summary.text;
  const both = `${first} ${second}`.trim();
  const reasons = both.length <= ROOM_FOR_REASONS ? both : first;
  return isChoice ? `${advice.instruction.text} ${reasons}` : reasons;
}

export function Reasons({ reasons = [] }: { reasons?: Schema<'Reason'>[] }): JSX.Element | null {
  if (reasons.length === 0) return null;
  return (
    <ul class="coach-reasons">
      {reasons.map(({ text, in_favour }) => (
        <li key={text} data-in-favour={in_favour || undefined}>
          <span class="sr-only">{in_favour ? words.value.inFavour : words.value.against} </span>
          {text}
        </li>
      ))}
    </ul>
  );
}
