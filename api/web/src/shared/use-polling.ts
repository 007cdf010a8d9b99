import { useEffect, useRef } from 'preact/hooks';

/** For what no frame tells of: calls `reload` at an interval, while the tab is in view. */
export function usePolling(reload: () => void, everyMs: number, isOn = true): void {
  const latest = useRef(reload);
  latest.current = reload;
  useEffect(() => {
    if (!isOn) return;
    const timer = setInterval(() => document.hidden || latest.current(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs, isOn]);
}
