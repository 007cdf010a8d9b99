// The socket, for components.
import { type EffectCallback, type Inputs, useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame, ServerFrame } from './contract';
import { connection, openings, socket } from './socket';

export function useFrame<Type extends ServerFrame['type']>(
  type: Type,
  handler: (frame: Frame<Type>) => void,
): void {
  const latest = useRef(handler);
  latest.current = handler;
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

/** Calls `refetch` whenever news may have gone by unheard. */
export function useCatchUp(refetch: () => void): void {
  useFrame('missed', refetch);
  const heardSince = useRef(connection.peek() === 'open' ? openings.peek() : 0);
  useConnected(() => {
    if (openings.peek() !== heardSince.current) refetch();
  });
}
