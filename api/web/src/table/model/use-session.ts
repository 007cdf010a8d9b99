import { useEffect, useMemo } from 'preact/hooks';
import { ApiError, useConnected, useFrame } from '../../shared';
import { TableSession } from './session';

/** Follows a table for as long as the component is shown, through any number of reconnects. */
export function useSession(table: string, code: string | undefined, me: string): TableSession {
  const session = useMemo(() => new TableSession(table, code, me), [table, code, me]);
  useFrame('snapshot', ({ view }) => session.takeSnapshot(view));
  useFrame('update', (update) => session.takeUpdate(update));
  useFrame('error', (frame) => {
    if (frame.unwatched === table) session.failure.value = new ApiError(frame);
  });
  useConnected(() => {
    void session.watch();
    return () => session.unwatch();
  }, [session]);
  useEffect(() => () => session.pacer.stop(), [session]);
  return session;
}
