import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { words } from '#words/shared.shell';
import { Button, connection, errorWords, socket } from '../shared';
import { connectionRefusal } from '../shared/socket';

/** A connection that is back sooner than this is not worth a word. */
const GRACE_MS = 700;

export function ConnectionBanner(): JSX.Element {
  const isLost = connection.value === 'lost';
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(isLost), isLost ? GRACE_MS : 0);
    return () => clearTimeout(timer);
  }, [isLost]);
  const refusal = connectionRefusal.value;
  return (
    <div class="shell-connection" role="status">
      {isShown && (
        <p>
          {refusal ? errorWords(refusal) : words.value.connectionLost}
          <Button small onClick={socket.wake}>
            {words.value.retryNow}
          </Button>
        </p>
      )}
    </div>
  );
}
