// What the browser keeps for us. Where it refuses to, a value lasts as long as the page.
import { signal } from '@preact/signals';

export interface Stored<T> {
  value: T | null;
  /** Reads it afresh, in case another tab's news of a change is still on its way. */
  latest(): T | null;
}

/** A value that every tab shares. A component that reads it is drawn again when it changes. */
export function stored<T>(name: string): Stored<T> {
  const key = `botifarra.${name}`;
  const current = signal<T | null>(null);
  let lastText: string | null = null;

  function latest(): T | null {
    try {
      const text = localStorage.getItem(key);
      if (text !== lastText) current.value = JSON.parse((lastText = text) ?? 'null') as T | null;
    } catch {
      // Storage is refused, or holds something that we did not write.
    }
    return current.peek();
  }

  function keep(value: T | null): void {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      lastText = localStorage.getItem(key);
    } catch {
      // Storage is refused, or full.
    }
    current.value = value;
  }

  latest();
  addEventListener('storage', latest);
  return {
    latest,
    get value() {
      return current.value;
    },
    set value(value) {
      keep(value);
    },
  };
}
