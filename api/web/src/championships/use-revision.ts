import { useRef } from 'preact/hooks';
import { hasCode } from '../shared';

export type Guarded = <T>(send: (revision: number) => Promise<T>) => Promise<T>;

/**
 * Sends a change with the revision that a form was opened at, so that another organiser's is not
 * overwritten unawares. After that one refusal, the next try replaces what the page then shows.
 */
export function useRevision(latest: number): Guarded {
  const opened = useRef<number | null>(latest);
  return async (send) => {
    try {
      return await send(opened.current ?? latest);
    } catch (error) {
      if (hasCode(error, 'edit_conflict')) opened.current = null;
      throw error;
    }
  };
}
