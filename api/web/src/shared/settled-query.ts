import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useQuery } from './query';

const PAUSE_MS = 200;

export interface SettledQuery {
  value: string;
  set: (value: string) => void;
  /** What the address has: the value as it was at the last pause. */
  settled: string;
}

/**
 * `useQuery` for what is typed or dragged. A browser limits how often the address may change, and
 * a request for each letter would be wasted.
 */
export function useSettledQuery(name: string, usual = ''): SettledQuery {
  const [settled, settle] = useQuery(name, usual);
  const [value, set] = useState(settled);
  const written = useRef(settled);
  useLayoutEffect(() => {
    if (settled !== written.current) set((written.current = settled));
  }, [settled]);
  useEffect(() => {
    if (value === settled) return;
    const timer = setTimeout(() => settle((written.current = value)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value, settled]);
  return { value, set, settled };
}

/** A whole number from the address, which anybody can edit, brought within 0 to `most`. */
export const countIn = (text: string, most: number): number =>
  Math.min(Math.max(parseInt(text) || 0, 0), most);
