// Writes an area of the catalogues as a C header, for engine/words/message.h to fill.
import { CatalogueError, isGroup, LANGUAGES, placeholdersIn } from './catalogue.mjs';

/**
 * @typedef {import('./catalogue.mjs').Entry} Entry
 * @typedef {import('./catalogue.mjs').Message} Message
 * @typedef {object} Saying One `say_` function.
 * @property {string} name
 * @property {string} [group] The group whose enum chooses among its messages.
 * @property {Map<string, Entry>} members
 */

/** That of `struct words`, less room for what fills the placeholders. */
const MAX_BYTES = 960;

/**
 * A message gives one, and so does a group of messages. A group of records gives one a field.
 * @param {string} name @param {Entry} entry @returns {Saying[]}
 */
export function sayingsOf(name, entry) {
  if (!isGroup(entry)) return [{ name, members: new Map([[name, entry]]) }];
  const [first] = entry.members.values();
  if (!isGroup(first)) return [{ name, group: name, members: entry.members }];
  return [...first.members.keys()].map((field) => {
    const members = new Map();
    for (const [key, record] of entry.members) {
      if (!isGroup(record) || `${[...record.members.keys()]}` !== `${[...first.members.keys()]}`)
        throw new CatalogueError(`${name}.${key}: must have the same keys as the first of ${name}`);
      members.set(key, record.members.get(field));
    }
    return { name: `${name}_${field}`, group: name, members };
  });
}

/** The name of an enum's constant. @param {string[]} parts */
export const constant = (...parts) => parts.join('_').toUpperCase();

/** @param {string} key @param {Entry} message @param {string[]} numbered */
function messageInC(key, message, numbered) {
  if (isGroup(message)) throw new CatalogueError(`${key}: is too deep in groups for C`);
  const languages = Object.values(LANGUAGES).map((language, i) => {
    const forms = Object.entries(message.translations[i]).map(([form, text]) => {
      if (Buffer.byteLength(text) > MAX_BYTES)
        throw new CatalogueError(`${key}: is over ${MAX_BYTES} bytes in ${language.toLowerCase()}`);
      const pattern = text.replace(/\{(\w+)\}/g, (_, name) => `{${numbered.indexOf(name)}}`);
      // Two question marks would start a trigraph.
      return `.${form} = ${JSON.stringify(pattern).replace(/(?<=\?)\?/g, '\\?')}`;
    });
    return `[${language}] = {${forms.join(', ')}}`;
  });
  return `        {"${key}", {${languages.join(', ')}}},`;
}

/**
 * The macro takes one argument a placeholder, and its struct has no other field, so that a value
 * can be neither left out nor misnamed.
 * @param {Saying} saying @param {string[]} numbered
 */
function sayingInC({ name, group, members }, numbered) {
  const placeholders = placeholdersIn({ members, isList: false });
  const texts = placeholders.filter((it) => it !== 'count');
  const leading = group ? 'language, kind' : 'language';
  const declared = `enum language language${group ? `, enum ${group}_kind kind` : ''}`;
  const values = texts.map((it) => `[${numbered.indexOf(it)}] = values.${it}`);
  const body = `{
    return message_with(&${name}_messages()[${group ? 'kind' : 0}], language,
        ${placeholders.includes('count') ? 'values.count' : 0},
        (const char *const[]){${['NULL', ...values].join(', ')}});
}`;
  const messages = `static inline const struct message *${name}_messages(void)
{
    static const struct message messages[] = {
${[...members].map(([key, message]) => messageInC(key, message, numbered)).join('\n')}
    };
    return messages;
}`;
  if (placeholders.length === 0)
    return `${messages}\nstatic inline struct words say_${name}(${declared})\n${body}`;
  const fields = placeholders.map((it) => (it === 'count' ? 'int count;' : `const char *${it};`));
  const given = placeholders.map((_, i) => `value_${i}`).join(', ');
  return `${messages}
struct ${name}_values { ${fields.join(' ')} };
static inline struct words fill_${name}(${declared}, struct ${name}_values values)
${body}
#define say_${name}(${leading}, ${given}) fill_${name}(${leading}, (struct ${name}_values){${given}})`;
}

/** @param {import('./catalogue.mjs').Area} area */
export function headerOf({ name: area, entries }) {
  const named = placeholdersIn(entries).filter((it) => it !== 'count');
  const numbered = ['count', ...named];
  const parts = [...entries.members].flatMap(([name, entry]) => {
    const sayings = sayingsOf(name, entry).map((saying) => sayingInC(saying, numbered));
    if (!isGroup(entry)) return sayings;
    const kinds = [...entry.members.keys(), 'kind_count'].map((key) => constant(name, key));
    return [`enum ${name}_kind { ${kinds.join(', ')} };`, ...sayings];
  });
  const numbers = named.map((it) => `${constant(area, it)} = ${numbered.indexOf(it)}`);
  const guard = constant('generated_words', area, 'h');
  return `/* Made from the ${area}.yaml of each language in api/words. */
#ifndef ${guard}
#define ${guard}

#include "engine/words/message.h"

${numbers.length ? `enum ${area}_placeholder { ${numbers.join(', ')} };` : ''}

${parts.join('\n\n')}

#endif
`;
}
