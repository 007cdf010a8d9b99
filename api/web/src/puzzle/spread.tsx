import type { ComponentChildren, JSX } from 'preact';
import { Card, cardName, type CardCode } from '../cards';
import { classes } from '../shared';

interface SpreadProps {
  label: string;
  children: ComponentChildren;
}

/** Cards side by side, which overlap as far as the width makes them. */
export function Spread({ label, children }: SpreadProps): JSX.Element {
  return (
    <div class="puzzle-spread" role="group" aria-label={label}>
      {children}
    </div>
  );
}

interface NamedCardProps {
  code: CardCode;
  dimmed?: boolean;
  raised?: boolean;
  /** A mark on the card's visible edge. */
  children?: ComponentChildren;
}

export function NamedCard({ code, dimmed, raised, children }: NamedCardProps): JSX.Element {
  return (
    <div class={classes('puzzle-card', dimmed && 'dimmed', raised && 'raised')}>
      <Card code={code} label={cardName(code)} />
      {children}
    </div>
  );
}

interface CardOptionProps {
  code: CardCode;
  /** Options with the same group exclude each other. */
  group?: string;
  checked: boolean;
  disabled?: boolean;
  describedBy?: string;
  onChange: () => void;
}

/** A card that is a real radio button or checkbox, so keyboards and screen readers know it. */
export function CardOption(props: CardOptionProps): JSX.Element {
  return (
    <div class="puzzle-card">
      <input
        type={props.group ? 'radio' : 'checkbox'}
        name={props.group}
        aria-label={cardName(props.code)}
        aria-describedby={props.describedBy}
        checked={props.checked}
        disabled={props.disabled}
        onChange={props.onChange}
      />
      <Card code={props.code} />
    </div>
  );
}
