// The answers given so far, kept in the browser so that a reload does not lose them.
import { stored } from '../shared';

export interface Progress {
  date: string;
  /** The trick on show, from 0. */
  step: number;
  answers: number[];
}

const MOST_DAYS = 8;

/** The last to be touched comes first. */
const begun = stored<Progress[]>('daily');
const days = (): Progress[] => (Array.isArray(begun.value) ? begun.value : []);
const others = (date: string): Progress[] => days().filter((day) => day.date !== date);

export const progressAt = (date: string): Progress | undefined =>
  days().find((day) => day.date === date);

export function keepProgress(progress: Progress): void {
  begun.value = [progress, ...others(progress.date)].slice(0, MOST_DAYS);
}

export function forgetProgress(date: string): void {
  if (progressAt(date)) begun.value = others(date);
}
