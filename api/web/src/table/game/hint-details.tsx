import type { JSX } from 'preact';
import { formatGain, formatPoints, type Schema } from '../../shared';
import { actionName } from '../felt';
import './hint.css';
import type { Hint } from './use-hint';
import { words } from './words';

function Option({ option, best }: { option: Schema<'Appraisal'>; best: boolean }): JSX.Element {
  return (
    <tbody data-advised={best || undefined}>
      <tr>
        <th scope="rowgroup">{actionName(option.action)}</th>
        <td>{formatPoints(option.points)}</td>
        <td>{formatGain(option.gain)}</td>
      </tr>
      {option.reasons?.map(({ code, text, in_favour }) => (
        <tr key={code}>
          <td colSpan={3} class="hint-reason" data-in-favour={in_favour || undefined}>
            <span class="sr-only">{in_favour ? words.value.inFavour : words.value.against} </span>
            {text}
          </td>
        </tr>
      ))}
    </tbody>
  );
}

/** The coach's reasoning: what each choice is worth, and what the play so far has given away. */
export function HintDetails({ hint }: { hint: Hint }): JSX.Element {
  const said = words.value;
  return (
    <div class="hint-details stack">
      <p>{hint.summary.text}</p>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">{said.choice}</th>
            <th scope="col">{said.expectedPoints}</th>
            <th scope="col">{said.expectedScore}</th>
          </tr>
        </thead>
        {hint.options.map((option) => (
          <Option key={option.action} option={option} best={option.action === hint.choice} />
        ))}
      </table>
      <small class="muted">{said.expectedExplained}</small>
      <h3>{said.deductions}</h3>
      {hint.deductions.length === 0 && <p class="muted">{said.noDeductions}</p>}
      <ul>
        {hint.deductions.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </div>
  );
}
