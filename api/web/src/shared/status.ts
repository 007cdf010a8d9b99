// What the server tells everybody: the announcement, and whether games may begin.
import { useEffect, useRef } from 'preact/hooks';
import { anonymousApi } from './api';
import { type Load, useLoad } from './async';
import type { Schema } from './contract';
import { useCatchUp, useFrame } from './live';

export function useStatus(): Load<Schema<'Status'>> {
  const heard = useRef<Schema<'Status'>>();
  const load = useLoad(async () => {
    heard.current = undefined;
    const fetched = await anonymousApi.get('/v1/status');
    // A frame that came meanwhile may be the newer.
    return heard.current ?? fetched;
  });
  useFrame('status', ({ status }) => load.set((heard.current = status)));
  useCatchUp(load.reload);
  // A visitor with no account has no socket to be told by.
  useEffect(() => {
    const reloadIfShown = (): unknown => document.hidden || load.reload();
    document.addEventListener('visibilitychange', reloadIfShown);
    return () => document.removeEventListener('visibilitychange', reloadIfShown);
  }, []);
  return load;
}
