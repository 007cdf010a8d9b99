import type { JSX } from 'preact';
import type { Schema } from '../../shared';
import { actionName } from '../felt';
import './hint.css';
import { formatGain, formatPoints, type Hint } from './use-hint';
import { words } from './words';

function OptionRow({ option, best }: { option: Schema<'Appraisal'>; best: boolean }): JSX.Element {
  return (
    <tr data-advised={best || undefined}>
      <th scope="row">
        {actionName(option.action)}
        {option.reasons?.map(({ code, text, in_favour }) => (
          <span key={code} class="hint-reason" data-in-favour={in_favour || undefined}>
            <span class="sr-only">{in_favour ? words.value.inFavour : words.value.against} </span>
            {text}
          </span>
        ))}
      </th>
      <td>{formatPoints(option.points)}</td>
      <td>{formatGain(option.gain)}</td>
    </tr>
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
        <tbody>
          {hint.options.map((option) => (
            <OptionRow key={option.action} option={option} best={option.action === hint.choice} />
          ))}
        </tbody>
      </table>
      <p class="muted">{said.expectedExplained}</p>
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
