import type { JSX } from 'preact';
import { words } from '#words/table.felt';
import { SuitIcon, type Trump } from '../../cards';
import './contract.css';
import { callName } from './names';

interface ContractProps {
  trump: Trump;
  multiplier: number;
  /** The name of whoever chose the trump. */
  declarer?: string;
}

/** The plaque in the felt's corner: the trump, and what the hand is multiplied by. */
export function Contract({ trump, multiplier, declarer }: ContractProps): JSX.Element {
  return (
    <p class="contract">
      <SuitIcon suit={trump} class="contract-suit" />
      <span class="sr-only">{words.value.trump}: </span>
      <strong>{callName(trump)}</strong>
      {declarer && <bdi class="contract-declarer">{declarer}</bdi>}
      {multiplier > 1 && (
        <span key={multiplier} class="contract-multiplier">
          ×{multiplier}
        </span>
      )}
    </p>
  );
}
