// Reads the catalogues, and holds every language to the English one's keys and placeholders.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The languages' folders, and their names in C. The pages keep translations in this order. */
export const LANGUAGES = { ca: 'CATALAN', es: 'SPANISH', en: 'ENGLISH' };

/** `common` is for both of the others. */
const READERS = ['common', 'program', 'pages'];
const PLURAL_FORMS = ['zero', 'one', 'other'];
const PLACEHOLDER = /\{([a-z]\w*)\}/g;

/**
 * @typedef {{ zero?: string, one?: string, other: string }} Forms
 * @typedef {{ placeholders: string[], translations: Forms[] }} Message
 * @typedef {{ members: Map<string, Entry>, isList: boolean }} Group
 * @typedef {Message | Group} Entry
 * @typedef {{ reader: string, name: string, entries: Group }} Area
 * @typedef {{ file: string, keys: string[], value: any }} Source What one language has at a key.
 */

export class CatalogueError extends Error {}

/** @param {Source} source @param {string} problem */
const errorAt = ({ file, keys }, problem) =>
  new CatalogueError([file, keys.join('.'), problem].filter(Boolean).join(': '));

/** @param {unknown} value */
const isMapping = (value) => typeof value === 'object' && value !== null;

/** A group may have a key called `other`, so it takes `one` to make a plural. @param {any} value */
const isMessage = (value) => !isMapping(value) || 'one' in value;

/** @param {Source} source @returns {Forms} */
function formsOf(source) {
  /** @type {any} */
  const forms = isMapping(source.value) ? source.value : { other: source.value };
  if (!('other' in forms) || Object.keys(forms).some((form) => !PLURAL_FORMS.includes(form)))
    throw errorAt(source, 'a plural has "one" and "other", and may have "zero"');
  for (const text of Object.values(forms)) {
    if (typeof text !== 'string') throw errorAt(source, 'must be text: put it in quotes');
    if (/[{}]/.test(text.replace(PLACEHOLDER, '')))
      throw errorAt(source, 'braces are only for a {placeholder}');
  }
  return forms;
}

/** A plural is chosen by `count`, even if it never shows it. @param {Forms} forms */
function placeholdersOf(forms) {
  const named = [...Object.values(forms).join().matchAll(PLACEHOLDER)].map((match) => match[1]);
  return [...new Set('one' in forms ? [...named, 'count'] : named)].sort();
}

/**
 * `{of_suit}` is `{suit}` with its preposition, and a language may need either.
 * @param {string[]} names
 */
function listed(names) {
  const subjects = new Set(names.map((name) => `{${name.replace(/^of_/, '')}}`));
  return [...subjects].sort().join(' ') || 'no placeholder';
}

/** @param {Source[]} sources @param {Source} english @returns {Message} */
function messageOf(sources, english) {
  const wanted = listed(placeholdersOf(formsOf(english)));
  const translations = sources.map((source) => {
    const forms = formsOf(source);
    const found = listed(placeholdersOf(forms));
    if (found !== wanted) throw errorAt(source, `has ${found}, but the English has ${wanted}`);
    return forms;
  });
  return { placeholders: [...new Set(translations.flatMap(placeholdersOf))].sort(), translations };
}

/** @param {Source} source @param {string} key @returns {Source} */
const memberOf = ({ file, keys, value }, key) => ({
  file,
  keys: [...keys, key],
  value: value[key],
});

/** @param {Source[]} sources @param {Source} english @returns {Group} */
function groupOf(sources, english) {
  const keys = Object.keys(english.value);
  const odd = keys.find((key) => !/^[a-z0-9]\w*$/.test(key));
  if (odd) throw errorAt(memberOf(english, odd), 'a key has only letters, digits and _');
  for (const source of sources) {
    const missing = keys.find((key) => !Object.hasOwn(source.value, key));
    if (missing) throw errorAt(memberOf(source, missing), 'is missing');
    const extra = Object.keys(source.value).find((key) => !keys.includes(key));
    if (extra) throw errorAt(memberOf(source, extra), 'is not in the English');
  }
  const members = new Map();
  for (const key of keys) {
    const translated = sources.map((source) => memberOf(source, key));
    members.set(key, entryOf(translated, memberOf(english, key)));
  }
  return { members, isList: Array.isArray(english.value) };
}

/** @param {Source[]} sources @param {Source} english @returns {Entry} */
function entryOf(sources, english) {
  const wanted = isMessage(english.value);
  const odd = sources.find(({ value }) => isMessage(value) !== wanted);
  if (odd) throw errorAt(odd, `must be ${wanted ? 'a message' : 'a group'}, as in the English`);
  return wanted ? messageOf(sources, english) : groupOf(sources, english);
}

/** @param {string} file @param {string} bundle */
function readYaml(file, bundle) {
  const { status, stdout, stderr, error } = spawnSync(bundle, [file], { encoding: 'utf8' });
  if (status !== 0) throw error ?? new CatalogueError(stderr.trim());
  return JSON.parse(stdout);
}

/**
 * Every area of the catalogues in `folder`. Throws a CatalogueError at the first fault.
 * @param {string} folder
 * @param {string} bundle The built openapi/bundle.c, which turns YAML into JSON.
 * @returns {Area[]}
 */
export function readCatalogues(folder, bundle) {
  const languages = Object.keys(LANGUAGES);
  return READERS.flatMap((reader) => {
    const held = languages.map((language) => readdirSync(join(folder, language, reader)));
    const names = [...new Set(held.flat())].filter((name) => name.endsWith('.yaml')).sort();
    return names.map((name) => {
      const sources = languages.map((language, i) => {
        const file = join(folder, language, reader, name);
        if (!held[i].includes(name)) throw new CatalogueError(`${file}: is missing`);
        return { file, keys: [], value: readYaml(file, bundle) };
      });
      const entries = groupOf(sources, sources[languages.indexOf('en')]);
      return { reader, name: name.replace('.yaml', ''), entries };
    });
  });
}

/** @param {Entry} entry @returns {entry is Group} */
export const isGroup = (entry) => 'members' in entry;

/** @param {Entry} entry @returns {string[]} */
export function placeholdersIn(entry) {
  if (!isGroup(entry)) return entry.placeholders;
  return [...new Set([...entry.members.values()].flatMap(placeholdersIn))].sort();
}
