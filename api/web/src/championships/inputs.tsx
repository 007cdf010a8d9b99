// Fields that the championship's forms share.
import type { ComponentProps, JSX } from 'preact';
import { Field } from '../shared';

export function NumberField(props: ComponentProps<typeof Field>): JSX.Element {
  return <Field type="number" inputMode="numeric" autocomplete="off" min={0} {...props} />;
}

/** A time as a `datetime-local` field holds it, in the device's zone. */
export function localTime(at: string | null): string {
  if (!at) return '';
  const date = new Date(at);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export const typedTime = (typed?: string): string | undefined =>
  typed ? new Date(typed).toISOString() : undefined;

export const typedNumber = (typed?: string): number | undefined =>
  typed ? Number(typed) : undefined;
