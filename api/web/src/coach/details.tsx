import type { JSX } from 'preact';
import { words } from '#words/shared.coach';
import { formatGain, formatPoints, type Schema } from '../shared';
import { actionName } from '../table/felt';
import { Holders } from './holders';
import { Reasons } from './reasons';

const REASONS_FOR_ANOTHER = 2;

function Option({ option }: { option: Schema<'Appraisal'> }): JSX.Element {
  const isChoice = option.standing === 'choice';
  return (
    <tbody data-advised={isChoice || undefined}>
      <tr>
        <th scope="rowgroup">{actionName(option.action)}</th>
        <td>{formatPoints(option.points)}</td>
        <td>{formatGain(option.gain)}</td>
      </tr>
      <tr>
        <td colSpan={3}>
          <Reasons reasons={option.reasons?.slice(0, isChoice ? undefined : REASONS_FOR_ANOTHER)} />
        </td>
      </tr>
    </tbody>
  );
}

/** What each option is worth and why, and where the top cards probably lie. */
export function AdviceDetails({ advice }: { advice: Schema<'Advice'> }): JSX.Element {
  const say = words.value;
  return (
    <>
      <p>{advice.summary.text}</p>
      <Holders holders={advice.holders} />
      <table class="coach-table coach-options">
        <thead>
          <tr>
            <th scope="col">{say.choice}</th>
            <th scope="col">{say.expectedPoints}</th>
            <th scope="col">{say.expectedScore}</th>
          </tr>
        </thead>
        {advice.options.map((option) => (
          <Option key={option.action} option={option} />
        ))}
      </table>
      <small class="muted">{say.expectedExplained}</small>
    </>
  );
}
