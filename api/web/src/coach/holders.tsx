import type { JSX } from 'preact';
import { words } from '#words/shared.coach';
import { cardName } from '../cards';
import { formatNumber, playerWords, type Schema } from '../shared';

/** As they sit round the table. */
const SEATS = ['left', 'partner', 'right'] as const;

/** To the nearest tenth, which is as well as it is known. Only a certainty is all or nothing. */
function chanceText(chance: number): string {
  const say = words.value;
  if (chance === 0 || chance === 1) return chance ? say.yes : say.no;
  const percent = (share: number): string => formatNumber(share, { style: 'percent' });
  const tenths = Math.round(chance * 10);
  if (tenths === 0) return `< ${percent(0.05)}`;
  return tenths === 10 ? `≥ ${percent(0.95)}` : percent(tenths / 10);
}

/** Who probably holds each manilla and as. */
export function Holders({ holders }: { holders: Schema<'Holders'> }): JSX.Element | null {
  const say = words.value;
  if (holders.length === 0) return null;
  return (
    <details>
      <summary>{say.holders}</summary>
      <table class="coach-table coach-holders">
        <thead>
          <tr>
            <th scope="col">{say.card}</th>
            {SEATS.map((seat) => (
              <th key={seat} scope="col">
                {playerWords.value.seat[seat]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {holders.map((holder) => (
            <tr key={holder.card}>
              <th scope="row">{cardName(holder.card)}</th>
              {SEATS.map((seat) => (
                <td key={seat} style={{ '--chance': holder[seat] }}>
                  {chanceText(holder[seat])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
