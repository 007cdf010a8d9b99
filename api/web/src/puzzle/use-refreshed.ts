import { useLayoutEffect, useRef, type Inputs } from 'preact/hooks';
import { useLoad, type Load } from '../shared';

/** A load that keeps what it shows until the next arrives, so an answer under way is not lost. */
export function useRefreshed<T>(fetch: () => Promise<T>, inputs: Inputs): Load<T> {
  const load = useLoad(fetch);
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!isFirst.current) load.reload();
    isFirst.current = false;
  }, inputs);
  return load.error ? { ...load, data: undefined } : load;
}
