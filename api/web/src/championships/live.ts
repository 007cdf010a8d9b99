// Follows a championship by long polling, which unlike the socket needs no account.
import { useEffect, useState } from 'preact/hooks';
import { accountId, api, type Load, serverUrl, useLoad } from '../shared';
import type { Tournament } from './types';

export const RETRY_MS = 3000;
/** The server answers within 25 seconds, unless the connection has died unnoticed. */
const PATIENCE_MS = 30_000;

function useIsInView(): boolean {
  const [isInView, setInView] = useState(!document.hidden);
  useEffect(() => {
    const note = (): void => setInView(!document.hidden);
    document.addEventListener('visibilitychange', note);
    return () => document.removeEventListener('visibilitychange', note);
  }, []);
  return isInView;
}

/** A browser has six connections to a server, so a wait must end with the page that began it. */
async function awaitChange(since: Tournament, signal: AbortSignal): Promise<Tournament> {
  const url = serverUrl(`/v1/tournaments/${since.id}?after=${since.version}`);
  const response = await fetch(url, { signal, cache: 'no-store' });
  if (!response.ok) throw new Error(response.statusText);
  return (await response.json()) as Tournament;
}

export function useLiveTournament(id: string): Load<Tournament> {
  const load = useLoad(() => api.get('/v1/tournaments/{id}', { path: { id } }), [id]);
  const { data, busy, reload } = load;
  const isInView = useIsInView();
  useEffect(() => void (data && reload()), [accountId.value]);
  useEffect(() => {
    if (!data || busy || !isInView) return;
    const leaving = new AbortController();
    const timers = [setTimeout(reload, PATIENCE_MS)];
    awaitChange(data, leaving.signal).then(
      // The wait is anonymous, so its answer does not say what a player is to the championship.
      (fresh) => (accountId.peek() ? reload() : load.set(fresh)),
      () => leaving.signal.aborted || timers.push(setTimeout(reload, RETRY_MS)),
    );
    return () => {
      leaving.abort();
      timers.forEach(clearTimeout);
    };
  }, [data, busy, isInView]);
  return load;
}
