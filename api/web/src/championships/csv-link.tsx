import type { JSX } from 'preact';
import { words } from '#words/championships.common';
import { Icon, language } from '../shared';
import { useChampionship } from './context';

export function CsvLink({ of, stage }: { of: 'pairs' | 'standings'; stage?: string }): JSX.Element {
  const { id, name } = useChampionship().tournament;
  // Where decimals have a comma, a spreadsheet expects semicolons.
  const separator = language.value === 'en' ? 'comma' : 'semicolon';
  const query = new URLSearchParams({ format: 'csv', separator, ...(stage && { stage }) });
  const said = words.value;
  return (
    <a
      class="button button-plain button-small"
      href={`/v1/tournaments/${id}/${of}?${query}`}
      download={`${name} - ${said.sections[of]}.csv`}
    >
      <Icon name="download" />
      {said.csv({ list: said.sections[of] })}
    </a>
  );
}
