import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/table.lobby';
import { bidName } from '../../cards';
import {
  api,
  Checkbox,
  Choice,
  Dialog,
  ensureLogin,
  Field,
  Form,
  optionsOf,
  Select,
  useAction,
  type Schema,
} from '../../shared';
import { openTable } from '../addresses';
import { LevelChoice, VariantChoice } from './choices';
import { chosenLevel, chosenVariant } from './preferences';

/** The form's fields. Numbers are kept as typed, and the browser checks their range. */
const USUAL = {
  visibility: 'private' as Schema<'Visibility'>,
  sant_vicenc: 'always' as Schema<'SantVicenc'>,
  doubling: '2-4-8' as Schema<'Doubling'>,
  target: '101',
  turn_seconds: '30',
  max_hands: '',
  max_minutes: '',
  fixed_hands: '',
  extra_hands: '',
  carrego: false,
  blind_partner: false,
  hints: true,
  quiet: false,
  for_others: false,
};

type Draft = typeof USUAL;
type NumberName = keyof typeof words.value.numbers;

interface DraftProps {
  draft: Draft;
  change: (fields: Partial<Draft>) => void;
}

const RANGES: Record<NumberName, { min: number; max: number; required?: boolean }> = {
  target: { min: 31, max: 301, required: true },
  turn_seconds: { min: 1, max: 3600, required: true },
  max_hands: { min: 1, max: 999 },
  max_minutes: { min: 1, max: 1440 },
  fixed_hands: { min: 1, max: 100 },
  extra_hands: { min: 1, max: 10 },
};

async function createTable(draft: Draft): Promise<void> {
  const { visibility, hints, sant_vicenc, doubling, blind_partner, carrego } = draft;
  const rules = {
    variant: chosenVariant(),
    sant_vicenc,
    doubling,
    blind_partner,
    carrego,
    target: Number(draft.target),
    turn_seconds: Number(draft.turn_seconds),
    max_hands: Number(draft.max_hands) || null,
    max_minutes: Number(draft.max_minutes) || null,
    fixed_hands: Number(draft.fixed_hands) || null,
    extra_hands: Number(draft.extra_hands) || null,
  };
  const chat = draft.quiet ? 'between_hands' : 'always';
  await ensureLogin();
  openTable(
    await api.post('/v1/tables', {
      body: { visibility, rules, hints, chat, bot_level: chosenLevel(), sit: !draft.for_others },
    }),
  );
}

function NumberField({ name, draft, change }: DraftProps & { name: NumberName }): JSX.Element {
  return (
    <Field
      label={words.value.numbers[name]}
      type="number"
      inputMode="numeric"
      placeholder={name.startsWith('max_') ? words.value.noLimit : undefined}
      disabled={Boolean(draft.fixed_hands) && (name === 'target' || name === 'max_hands')}
      value={draft[name]}
      onInput={(event) => change({ [name]: event.currentTarget.value })}
      {...RANGES[name]}
    />
  );
}

const SWITCHES = ['carrego', 'blind_partner', 'hints', 'quiet', 'for_others'] as const;

function MoreRules({ draft, change }: DraftProps): JSX.Element {
  const said = words.value;
  const switches = SWITCHES.filter((name) => name !== 'carrego' || chosenVariant() === 'obligada');
  return (
    <details class="lobby-more">
      <summary>{said.moreRules}</summary>
      <div class="stack">
        <div class="lobby-pair">
          <NumberField name="max_hands" draft={draft} change={change} />
          <NumberField name="max_minutes" draft={draft} change={change} />
        </div>
        <div class="lobby-pair">
          <NumberField name="fixed_hands" draft={draft} change={change} />
          <NumberField name="extra_hands" draft={draft} change={change} />
        </div>
        <Select
          label={bidName('sant_vicenc')}
          value={draft.sant_vicenc}
          options={optionsOf(said.santVicenc)}
          onChange={(sant_vicenc) => change({ sant_vicenc })}
        />
        <Choice
          label={said.doubling}
          value={draft.doubling}
          options={optionsOf({ '2-4-8': '×2 ×4 ×8', '2-3-4': '×2 ×3 ×4' })}
          onChange={(doubling) => change({ doubling })}
        />
        {switches.map((name) => (
          <Checkbox
            key={name}
            label={said.switches[name]}
            checked={draft[name]}
            onChange={(checked) => change({ [name]: checked })}
          />
        ))}
      </div>
    </details>
  );
}

export function NewTable({ onClose }: { onClose: () => void }): JSX.Element {
  const said = words.value;
  const [draft, setDraft] = useState(USUAL);
  const change: DraftProps['change'] = (fields) => setDraft((old) => ({ ...old, ...fields }));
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
        <div class="lobby-pair">
          <NumberField name="target" draft={draft} change={change} />
          <NumberField name="turn_seconds" draft={draft} change={change} />
        </div>
        <MoreRules draft={draft} change={change} />
      </Form>
    </Dialog>
  );
}
