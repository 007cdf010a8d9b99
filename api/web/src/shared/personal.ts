// What the page holds for the person at the browser, outside any component.
import { batch, type Signal, signal } from '@preact/signals';

const resets: (() => void)[] = [];

/** A module's signal, which starts afresh whenever somebody logs in or out, in any tab. */
export function personal<T>(initial: T): Signal<T> {
  const held = signal(initial);
  resets.push(() => (held.value = initial));
  return held;
}

export function resetPersonal(): void {
  batch(() => resets.forEach((reset) => reset()));
}
