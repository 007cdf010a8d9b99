import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { words } from '#words/table.game';
import { announce, serverNow } from '../../shared';
import './clock.css';

const TICK_MS = 250;
const URGENT_SECONDS = 8;

function useSecondsLeft(deadline: string): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, (Date.parse(deadline) - serverNow()) / 1000);
}

/** A ring around a portrait, which empties as the turn's time runs out. */
export function ClockRing({ deadline, total }: { deadline: string; total: number }): JSX.Element {
  const left = useSecondsLeft(deadline);
  return (
    <svg
      class="clock-ring"
      viewBox="0 0 40 40"
      aria-hidden="true"
      data-urgent={left <= URGENT_SECONDS || undefined}
    >
      <circle cx="20" cy="20" r="18" />
      <circle cx="20" cy="20" r="18" pathLength={total} stroke-dasharray={`${left} ${total}`} />
    </svg>
  );
}

/** The player's own time, in figures. */
export function Countdown({ deadline }: { deadline: string }): JSX.Element {
  const left = Math.ceil(useSecondsLeft(deadline));
  const urgent = left <= URGENT_SECONDS;
  useEffect(() => {
    if (urgent) announce(words.value.secondsLeft({ count: left }));
  }, [urgent]);
  return (
    <span
      class="countdown"
      role="timer"
      aria-label={words.value.secondsLeft({ count: left })}
      data-urgent={urgent || undefined}
    >
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
    </span>
  );
}
