import { useLayoutEffect, useRef, type Inputs } from 'preact/hooks';
import { type Load } from '../shared';
import { useLoadOnce } from '../shared/async';

/** Unlike a load's own inputs, these leave what it shows in place until the next arrives. */
export function useReloadWhen(load: Pick<Load<unknown>, 'reload'>, inputs: Inputs): void {
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!isFirst.current) load.reload();
    isFirst.current = false;
  }, inputs);
}

/** For what follows from `inputs` alone. An answer under way is not lost when they change. */
export function useRefreshed<T>(fetch: () => Promise<T>, inputs: Inputs): Load<T> {
  const load = useLoadOnce(fetch);
  useReloadWhen(load, inputs);
  if (!load.error) return load;
  return { ...load, data: undefined, error: load.busy ? undefined : load.error };
}
