// What the browser keeps for us. Where it refuses to, a value lasts as long as the page.
import { signal } from '@preact/signals';

export interface Stored<T> {
  value: T | null;
  /** Reads it afresh, in case another tab's news of a change is still on its way. */
  latest(): T | null;
}

const PREFIX = 'botifarra.';
const keptForBrowser = new Set<string>();
const erasers: (() => void)[] = [];

function storedAt<T>(key: string): Stored<T> {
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
  // A page that Back brings out of the browser's cache has missed the news.
  addEventListener('pageshow', latest);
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

/**
 * A value that every tab shares, until the person logs out. A component that reads it is drawn again
 * when it changes.
 */
export function stored<T>(name: string): Stored<T> {
  const held = storedAt<T>(PREFIX + name);
  erasers.push(() => (held.value = null));
  return held;
}

/** The same, for the little that outlives a logout. Its module must be one that every page loads. */
export function storedForBrowser<T>(name: string): Stored<T> {
  keptForBrowser.add(PREFIX + name);
  return storedAt<T>(PREFIX + name);
}

/** Erases every `stored` value, those of the areas that this tab has not fetched too. */
export function eraseStored(): void {
  for (const erase of erasers) erase();
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX) && !keptForBrowser.has(key)) localStorage.removeItem(key);
  } catch {
    // Storage is refused, so it holds nothing.
  }
}
