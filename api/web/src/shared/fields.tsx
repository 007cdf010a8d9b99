import type { ComponentChildren, InputHTMLAttributes, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words as problemWords } from '#words/errors.fields';
import { words } from '#words/shared.common';
import type { Action } from './async';
import { Button, IconButton } from './buttons';
import { ErrorNote } from './states';
import { useId } from './use-id';

interface FieldProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'label'> {
  label: string;
  hint?: string;
  error?: string;
}

/** The server judges an address: a browser would refuse `d’ors@example.org` as a phone types it. */
const ADDRESS = {
  type: 'text',
  inputMode: 'email',
  autocapitalize: 'none',
  spellcheck: false,
} as const;

/** Why the browser will not send a field. Its own words are in its language, not the page's. */
function problemWith({
  validity,
  type,
  min,
  max,
  minLength,
  validationMessage,
}: HTMLInputElement): string {
  const said = problemWords.value;
  if (type === 'number' && min && max) return said.outOfRange({ min, max });
  if (validity.valueMissing) return said.missing;
  return validity.tooShort ? said.tooShort({ min: minLength }) : validationMessage;
}

export function Field({ label, hint, error: refusal, ...input }: FieldProps): JSX.Element {
  const id = useId();
  const [isShown, setShown] = useState(false);
  const [problem, setProblem] = useState('');
  const error = problem || refusal;
  const note = error || hint;
  function noteInvalid(event: JSX.TargetedEvent<HTMLInputElement>): void {
    const field = event.currentTarget;
    // The browser's own bubble would cover the note.
    event.preventDefault();
    setProblem(problemWith(field));
    if (field.form?.querySelector('input:invalid') === field) field.focus();
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="field-control" onInput={() => setProblem('')}>
        <input
          id={id}
          aria-describedby={note ? `${id}-note` : undefined}
          aria-invalid={error ? true : undefined}
          onInvalid={noteInvalid}
          {...input}
          {...(isShown && { type: 'text' })}
          {...(input.type === 'email' && ADDRESS)}
        />
        {input.type === 'password' && (
          <IconButton
            icon="eye"
            label={words.value.showPassword}
            aria-pressed={isShown}
            onClick={() => setShown(!isShown)}
          />
        )}
      </div>
      {note && (
        <small id={`${id}-note`} class={error ? 'field-error' : 'muted'}>
          {note}
        </small>
      )}
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly { value: T; label: ComponentChildren }[];
  onChange: (value: T) => void;
}

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}
      >
        {options.map((option) => (
          <option value={String(option.value)} selected={option.value === value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons in one strip. */
export function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choice">
        {options.map((option) => (
          <label>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CheckboxProps {
  label: ComponentChildren;
  checked: boolean;
  required?: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, onChange, ...input }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        {...input}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

/** What was typed in a form's fields, by their names. */
export type Typed = Record<string, string>;

interface FormProps {
  action: Action<[Typed]>;
  submit: string;
  danger?: boolean;
  /** Leaves out the fields that still hold their `defaultValue`, which another device may have changed. */
  onlyChanges?: boolean;
  children?: ComponentChildren;
}

function typedIn(form: HTMLFormElement, onlyChanges?: boolean): Typed {
  const typed = Object.fromEntries(new FormData(form)) as Typed;
  for (const { name, value, defaultValue } of onlyChanges ? form.querySelectorAll('input') : [])
    if (value === defaultValue) delete typed[name];
  return typed;
}

/** A folded field can neither take the focus nor show what is wrong with it. */
function unfold({ target }: Event): void {
  const folded = (target as Element).closest('details');
  if (folded) folded.open = true;
}

export function Form({ action, submit, danger, onlyChanges, children }: FormProps): JSX.Element {
  function onSubmit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    action.run(typedIn(event.currentTarget, onlyChanges));
  }
  return (
    <form class="stack" method="post" onSubmit={onSubmit} onInvalidCapture={unfold}>
      {children}
      <ErrorNote error={action.error} />
      <Button type="submit" kind={danger ? 'danger' : 'primary'} busy={action.busy}>
        {submit}
      </Button>
    </form>
  );
}

/** The options of a Select or a Choice, from words that are keyed by their values. */
export function optionsOf<T extends string>(
  labels: Record<T, string>,
): { value: T; label: string }[] {
  return (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
}
