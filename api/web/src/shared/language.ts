import { computed, type ReadonlySignal } from '@preact/signals';
import { type Entry, translated } from './messages';
import { storedForBrowser } from './storage';

/** In the order of a message's translations. */
export const LANGUAGE_NAMES = { ca: 'Català', es: 'Español', en: 'English' };
export type Language = keyof typeof LANGUAGE_NAMES;

const isLanguage = (tag: unknown): tag is Language => Object.hasOwn(LANGUAGE_NAMES, String(tag));
const ofBrowser = navigator.languages.map((tag) => tag.split('-')[0]).find(isLanguage) ?? 'en';
const chosen = storedForBrowser<string>('language');

export const language = computed(() => (isLanguage(chosen.value) ? chosen.value : ofBrowser));

export function chooseLanguage(choice: Language): void {
  chosen.value = choice;
}

/** What each module under #words/ is made with. */
export function defineWords<Words>(entry: Entry): ReadonlySignal<Words> {
  const tags = Object.keys(LANGUAGE_NAMES);
  return computed(() => translated(entry, tags.indexOf(language.value)) as Words);
}
