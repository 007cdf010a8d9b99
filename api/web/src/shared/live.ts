// The socket, for components.
import { type EffectCallback, type Inputs, useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { onCatchUp } from './catch-up';
import type { Frame, ServerFrame } from './contract';
import { connection, openings, socket } from './socket';

function useLatest<T>(value: T): { current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function useFrame<Type extends ServerFrame['type']>(
  type: Type,
  handler: (frame: Frame<Type>) => void,
): void {
  const latest = useLatest(handler);
  useLayoutEffect(
    () => socket.listen((frame) => frame.type === type && latest.current(frame as Frame<Type>)),
    [type],
  );
}

/** An effect that runs while there is a connection, and again for each new one. */
export function useConnected(effect: EffectCallback, inputs: Inputs = []): void {
  const opening = connection.value === 'open' ? openings.value : 0;
  useEffect(() => (opening ? effect() : undefined), [opening, ...inputs]);
}

/** Calls `refetch` on a return to the tab, a reconnection, and whenever else news may be missed. */
export function useCatchUp(refetch: () => void): void {
  const latest = useLatest(refetch);
  useLayoutEffect(() => onCatchUp(() => latest.current()), []);
}

/** For what frames keep up to date: calls `refetch` if the socket opens after it was fetched. */
export function useFirstOpening(refetch: () => void): void {
  const hasListened = useRef(connection.peek() === 'open');
  useConnected(() => {
    if (!hasListened.current) refetch();
    hasListened.current = true;
  });
}

/** Calls `refetch` at each frame of these types. */
export function useRefetchOn(types: ServerFrame['type'][], refetch: () => void): void {
  const latest = useLatest(refetch);
  useLayoutEffect(
    () => socket.listen(({ type }) => types.includes(type) && latest.current()),
    types,
  );
  useFirstOpening(refetch);
}
