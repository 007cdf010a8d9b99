// The state of work that takes time, for components.
import { type Inputs, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { errorWords } from './errors';
import { toast } from './toasts';

export interface Load<T> {
  data: T | undefined;
  error: unknown;
  /** Fetches again, and shows the old data meanwhile. */
  reload: () => void;
  set: (data: T) => void;
  /** Changes the data, if it has come. */
  update: (change: (data: T) => T) => void;
}

/** Fetches now, and afresh when `inputs` change. An answer that has been overtaken is dropped. */
export function useLoad<T>(fetch: () => Promise<T>, inputs: Inputs = []): Load<T> {
  const subject = useMemo(() => ({}), inputs);
  const [state, setState] = useState<{ subject?: object; data?: T; error?: unknown }>({});
  const [round, setRound] = useState(0);
  useLayoutEffect(() => {
    let isWanted = true;
    fetch().then(
      (data) => isWanted && setState({ subject, data }),
      (error: unknown) =>
        isWanted && setState((old) => ({ ...(old.subject === subject && old), subject, error })),
    );
    return () => (isWanted = false);
  }, [subject, round]);
  const { data, error } = state.subject === subject ? state : {};
  return {
    data,
    error,
    reload: () => setRound((last) => last + 1),
    set: (value) => setState({ subject, data: value }),
    update: (change) =>
      setState((old) =>
        old.subject === subject && old.data !== undefined
          ? { subject, data: change(old.data) }
          : old,
      ),
  };
}

export interface Action<Args extends unknown[] = []> {
  run: (...args: Args) => void;
  busy: boolean;
  error: unknown;
}

/** Something that the player asks for. A second press while it is under way does nothing. */
export function useAction<Args extends unknown[] = []>(
  act: (...args: Args) => Promise<unknown>,
): Action<Args> {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const isRunning = useRef(false);
  function finish(error?: unknown): void {
    isRunning.current = false;
    setState({ busy: false, error });
  }
  function run(...args: Args): void {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true });
    act(...args).then(() => finish(), finish);
  }
  return { run, busy: state.busy, error: state.error };
}

/** For work with no place of its own to show a failure. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => toast(errorWords(error), { isError: true }));
}
