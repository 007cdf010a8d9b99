// What an organiser chooses for a club, when founding it and afterwards.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words as common } from '#words/clubs.common';
import { words } from '#words/clubs.settings';
import { words as tableWords } from '#words/table.common';
import { words as lobbyWords } from '#words/table.lobby';
import { Choice, Field, Form, optionsOf, type Schema, useAction } from '../shared';
import { RuleFields } from '../shared/rule-fields';
import { type RuleDraft, settingsOf } from '../shared/rule-fields/draft';
import { useId } from '../shared/use-id';

export interface ClubDraft extends RuleDraft {
  name: string;
  description: string;
  joining: Schema<'ClubJoining'>;
}

export const bodyOf = ({ name, description, joining, ...rules }: ClubDraft) => ({
  name,
  description,
  joining,
  ...settingsOf(rules),
});

interface ClubFormProps {
  /** What stands in each field until it is edited. */
  usual: ClubDraft;
  submit: string;
  onSubmit: (draft: ClubDraft) => Promise<unknown>;
}

export function ClubForm({ usual, submit, onSubmit }: ClubFormProps): JSX.Element {
  const say = words.value;
  const id = useId();
  const [edits, setEdits] = useState<Partial<ClubDraft>>({});
  const draft = { ...usual, ...edits };
  const change = (fields: Partial<ClubDraft>): void => setEdits((old) => ({ ...old, ...fields }));
  const save = useAction(async () => {
    await onSubmit(draft);
    setEdits((now) => (now === edits ? {} : now));
  });
  return (
    <Form action={save} submit={submit}>
      <Field
        label={say.name}
        required
        minLength={2}
        maxLength={60}
        autocomplete="off"
        value={draft.name}
        onInput={(event) => change({ name: event.currentTarget.value })}
      />
      <div class="field">
        <label for={id}>{say.description}</label>
        <textarea
          id={id}
          class="input"
          rows={4}
          maxLength={2000}
          placeholder={say.descriptionHint}
          value={draft.description}
          onInput={(event) => change({ description: event.currentTarget.value })}
        />
      </div>
      <Choice
        label={say.joining}
        value={draft.joining}
        options={optionsOf(common.value.ways)}
        onChange={(joining) => change({ joining })}
      />
      <small class="muted">{say.waysExplained[draft.joining]}</small>
      <h2>{common.value.rules}</h2>
      <Choice
        label={lobbyWords.value.variant}
        value={draft.variant}
        options={optionsOf(tableWords.value.variants)}
        onChange={(variant) => change({ variant })}
      />
      <RuleFields draft={draft} change={change} />
    </Form>
  );
}
