import type { JSX } from 'preact';
import { SIDES } from '../model/seats';
import type { View } from '../model/types';
import './figures.css';
import { teamName } from './players';

/** The head of a table of figures whose last two columns are the teams'. */
export function TeamsHead({ before, view }: { before: string[]; view: View }): JSX.Element {
  const headings = [...before, ...SIDES.map((side) => teamName(side, view))];
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
