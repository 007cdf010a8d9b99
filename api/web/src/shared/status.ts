// What the server tells everybody: the announcement, and whether games may begin.
import { anonymousApi } from './api';
import { type Load, useLoad } from './async';
import type { Schema } from './contract';
import { useFirstOpening, useFrame } from './live';

export function useStatus(): Load<Schema<'Status'>> {
  const load = useLoad(() => anonymousApi.get('/v1/status'));
  useFrame('status', ({ status }) => load.set(status));
  useFirstOpening(load.reload);
  return load;
}
