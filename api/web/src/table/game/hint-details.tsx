import type { JSX } from 'preact';
import { words } from '#words/table.game';
import { AdviceDetails } from '../../coach';
import './hint.css';
import type { Hint } from './use-hint';

/** The coach's reasoning: what each choice is worth, and what the play so far has given away. */
export function HintDetails({ hint }: { hint: Hint }): JSX.Element {
  const said = words.value;
  return (
    <div class="hint-details stack">
      <AdviceDetails advice={hint} />
      <h3>{said.deductions}</h3>
      {hint.deductions.length === 0 && <p class="muted">{said.noDeductions}</p>}
      <ul class="hint-deductions">
        {hint.deductions.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </div>
  );
}
