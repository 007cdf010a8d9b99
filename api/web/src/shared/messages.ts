// Fills in the messages of api/words, which the build makes into the modules under #words/.

interface Plural {
  zero?: string;
  one: string;
  other: string;
}
type Translation = string | Plural;
type Values = Record<string, string | number>;

/** A message in each language, a list of entries, or a group of them. */
export type Entry = Translation[] | Entry[] | { [key: string]: Entry };

/** Each of our languages has the singular for 1 alone. */
function formFor(translation: Translation, count: unknown): string {
  if (typeof translation === 'string') return translation;
  const { zero, one, other } = translation;
  return count === 1 ? one : count === 0 ? (zero ?? other) : other;
}

/** In one pass, so that a value is never read as a pattern. */
const filled = (translation: Translation, values: Values): string =>
  formFor(translation, values.count).replace(/{(\w+)}/g, (_, name: string) => `${values[name]}`);

const isMessage = (entry: Translation[] | Entry[]): entry is Translation[] =>
  typeof entry[0] === 'string' || 'one' in (entry[0] ?? {});

/** The entry in the language at `place`. A message that takes values becomes a function of them. */
export function translated(entry: Entry, place: number): unknown {
  if (!Array.isArray(entry))
    return Object.fromEntries(
      Object.entries(entry).map(([key, it]) => [key, translated(it, place)]),
    );
  if (!isMessage(entry)) return entry.map((it) => translated(it, place));
  const translation = entry[place] ?? '';
  const takesValues = entry.some((it) => typeof it !== 'string' || it.includes('{'));
  return takesValues ? (values: Values) => filled(translation, values) : translation;
}
