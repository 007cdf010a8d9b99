// Writes a group of the catalogues as a typed module, for the pages' shared/messages.ts to fill.
import { isGroup } from './catalogue.mjs';

/** @typedef {import('./catalogue.mjs').Entry} Entry */

/** @param {Entry} entry @returns {string} */
function typeOf(entry) {
  if (isGroup(entry)) {
    const members = [...entry.members];
    if (entry.isList)
      return `(${[...new Set(members.map(([, it]) => `(${typeOf(it)})`))].join(' | ')})[]`;
    return `{\n${members.map(([key, it]) => `${key}: ${typeOf(it)};\n`).join('')}}`;
  }
  const values = entry.placeholders.map(
    (name) => `${name}: ${name === 'count' ? 'number' : 'string | number'}`,
  );
  return values.length ? `(values: { ${values.join('; ')} }) => string` : 'string';
}

/**
 * A key stands once, over its translations, which is less to load.
 * @param {Entry} entry @returns {unknown}
 */
function dataOf(entry) {
  if (!isGroup(entry)) return entry.translations.map((it) => ('one' in it ? it : it.other));
  const members = [...entry.members].map(([key, it]) => [key, dataOf(it)]);
  return entry.isList ? members.map(([, it]) => it) : Object.fromEntries(members);
}

/**
 * Each section of the pages is a module of its own, so that it is loaded only where it is said.
 * @param {import('./catalogue.mjs').Area} area
 * @returns {{ name: string, keys: string[], entry: Entry }[]}
 */
export function modulesOf({ reader, name, entries }) {
  if (reader !== 'pages') return reader === 'common' ? [{ name, keys: [], entry: entries }] : [];
  return [...entries.members].map(([key, entry]) => ({
    name: `${name}.${key}`,
    keys: [key],
    entry,
  }));
}

/** @param {Entry} entry */
export const moduleOf = (entry) => `// Made from api/words.
import { defineWords } from '#language';

export type Words = ${typeOf(entry)};

export const words = defineWords<Words>(${JSON.stringify(dataOf(entry))});
`;
