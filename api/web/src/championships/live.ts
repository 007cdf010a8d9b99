// Follows a championship by long polling, which unlike the socket needs no account.
import { useEffect, useRef, useState } from 'preact/hooks';
import { accountId, api, type Load, serverUrl, useLoad } from '../shared';
import type { Tournament } from './types';

export const RETRY_MS = 3000;
/** The server answers within 25 seconds, unless the connection has died unnoticed. */
const PATIENCE_MS = 30_000;

/**
 * A café's phones share an address, and its 250 requests a second, with the organiser. Each pair may have
 * two, which ask for up to four things at a change.
 */
const PAUSE_MS_A_PAIR = 40;
const LONGEST_PAUSE_MS = 10_000;
const CHANGES_AT_ONCE = 8;

/** Gives how long to hold back before waiting for the next change, which is nothing outside a rush. */
function usePace(): (tournament: Tournament) => number {
  const rested = useRef({ at: 0, version: -1 }).current;
  return ({ venue, you, pair_count, version }) => {
    if (venue !== 'cafe' || you.organiser) return 0;
    const pause = Math.min(pair_count * PAUSE_MS_A_PAIR, LONGEST_PAUSE_MS);
    const now = performance.now();
    if (version !== rested.version) rested.at = Math.max(rested.at, now) + pause;
    rested.version = version;
    return Math.max(0, rested.at - now - CHANGES_AT_ONCE * pause);
  };
}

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

export function useLiveTournament(id: string, isProjector: boolean): Load<Tournament> {
  const load = useLoad(() => api.get('/v1/tournaments/{id}', { path: { id } }), [id]);
  const { data, busy, reload } = load;
  const isInView = useIsInView();
  const pauseAfter = usePace();
  useEffect(() => void (data && reload()), [accountId.value]);
  useEffect(() => {
    if (!data || busy || !isInView) return;
    const leaving = new AbortController();
    const pause = isProjector ? 0 : pauseAfter(data);
    const timers = [setTimeout(reload, pause + PATIENCE_MS)];
    const follow = (): void =>
      void awaitChange(data, leaving.signal).then(
        // The wait is anonymous, so its answer does not say what a player is to the championship.
        (fresh) => (accountId.peek() ? reload() : load.set(fresh)),
        () => leaving.signal.aborted || timers.push(setTimeout(reload, RETRY_MS)),
      );
    if (pause) timers.push(setTimeout(follow, pause));
    else follow();
    return () => {
      leaving.abort();
      timers.forEach(clearTimeout);
    };
  }, [data, busy, isInView]);
  return load;
}
