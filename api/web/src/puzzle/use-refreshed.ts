import { useLayoutEffect, useRef, type Inputs } from 'preact/hooks';
import { type Load } from '../shared';
import { useLoadOnce } from '../shared/async';

/** A load that keeps what it shows until the next arrives, so an answer under way is not lost. */
export function useRefreshed<T>(fetch: () => Promise<T>, inputs: Inputs): Load<T> {
  const load = useLoadOnce(fetch);
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!isFirst.current) load.reload();
    isFirst.current = false;
  }, inputs);
  return load.error ? { ...load, data: undefined } : load;
}
