// The answers given so far, kept in the browser so that a reload does not lose them.
import { stored, type Schema } from '../shared';

export interface Progress {
  date: string;
  /** The trick on show, from 0. */
  step: number;
  answers: number[];
}

export const progress = stored<Progress>('daily');

export function progressAt({ date }: Schema<'DailyChallenge'>): Progress {
  return progress.value?.date === date ? progress.value : { date, step: 0, answers: [] };
}
