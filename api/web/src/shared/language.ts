import { computed, type ReadonlySignal } from '@preact/signals';
import { storedForBrowser } from './storage';

export const LANGUAGE_NAMES = { ca: 'Català', es: 'Español', en: 'English' };
export type Language = keyof typeof LANGUAGE_NAMES;

const isLanguage = (tag: unknown): tag is Language => Object.hasOwn(LANGUAGE_NAMES, String(tag));
const ofBrowser = navigator.languages.map((tag) => tag.split('-')[0]).find(isLanguage) ?? 'en';
const chosen = storedForBrowser<string>('language');

export const language = computed(() => (isLanguage(chosen.value) ? chosen.value : ofBrowser));

export function chooseLanguage(choice: Language): void {
  chosen.value = choice;
}

/** The English words give the type, so a missing translation does not compile. */
export function defineWords<T>(all: { en: T; ca: NoInfer<T>; es: NoInfer<T> }): ReadonlySignal<T> {
  return computed(() => all[language.value]);
}
