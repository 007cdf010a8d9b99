import { useEffect, useState } from 'preact/hooks';
import { words } from '#words/table.game';
import { connection } from '../../shared';

/** An answer that comes sooner than this is not worth a word. */
const GRACE_MS = 800;

/** Why a move that the player has made is not on the table yet. */
export function useDelayWords(pending: object | null): string | undefined {
  const [overdue, setOverdue] = useState<object | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(pending), GRACE_MS);
    return () => clearTimeout(timer);
  }, [pending]);
  if (!pending) return undefined;
  if (connection.value !== 'open' || !navigator.onLine) return words.value.moveOffline;
  return overdue === pending ? words.value.moveSlow : undefined;
}
