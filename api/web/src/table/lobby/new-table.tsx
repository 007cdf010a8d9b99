import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/table.lobby';
import {
  api,
  Checkbox,
  Choice,
  Dialog,
  ensureLogin,
  Form,
  optionsOf,
  useAction,
  type Schema,
} from '../../shared';
import { RuleFields } from '../../shared/rule-fields';
import { settingsOf, USUAL_RULES } from '../../shared/rule-fields/draft';
import { openTable } from '../addresses';
import { LevelChoice, VariantChoice } from './choices';
import { chosenLevel, chosenVariant } from './preferences';

const USUAL = { ...USUAL_RULES, visibility: 'private' as Schema<'Visibility'>, for_others: false };

type Draft = typeof USUAL;

async function createTable(draft: Draft): Promise<void> {
  const { visibility, for_others } = draft;
  const body = { ...settingsOf(draft), visibility, bot_level: chosenLevel(), sit: !for_others };
  await ensureLogin();
  openTable(await api.post('/v1/tables', { body }));
}

export function NewTable({ onClose }: { onClose: () => void }): JSX.Element {
  const said = words.value;
  const [typed, setTyped] = useState(USUAL);
  const draft = { ...typed, variant: chosenVariant() };
  const change = (fields: Partial<Draft>): void => setTyped((old) => ({ ...old, ...fields }));
  const create = useAction(() => createTable(draft));
  return (
    <Dialog title={said.newTable} onClose={onClose}>
      <Form action={create} submit={said.create}>
        <Choice
          label={said.who}
          value={draft.visibility}
          options={optionsOf(said.visibilities)}
          onChange={(visibility) => change({ visibility })}
        />
        <VariantChoice />
        <LevelChoice />
        <RuleFields draft={draft} change={change}>
          <Checkbox
            label={said.switches.for_others}
            checked={draft.for_others}
            onChange={(for_others) => change({ for_others })}
          />
        </RuleFields>
      </Form>
    </Dialog>
  );
}
