import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { words } from '#words/daily.page';
import { Button, serverNow } from '../shared';

function clockFace(seconds: number): string {
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

export function Countdown(props: { endsAt: number; onNewDay: () => void }): JSX.Element {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const ticking = setInterval(() => setNow(serverNow()), 1000);
    return () => clearInterval(ticking);
  }, []);
  const seconds = Math.ceil((props.endsAt - now) / 1000);
  if (seconds <= 0) return <Button onClick={props.onNewDay}>{words.value.playNew}</Button>;
  return (
    <p class="daily-countdown">
      {words.value.nextIn} <strong role="timer">{clockFace(seconds)}</strong>
    </p>
  );
}
