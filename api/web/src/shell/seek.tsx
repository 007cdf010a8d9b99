// A seek goes on over every page: a note while it waits, and a question once its table is found.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { words } from '#words/seeks.queue';
import {
  account,
  Button,
  Dialog,
  navigate,
  route,
  type Schema,
  serverNow,
  stored,
  toast,
  useCatchUp,
} from '../shared';
import { useRefetchOn } from '../shared/live';
import { endSeek, ownSeek, queue, refetchQueue, waitingSeek } from '../shared/seek';
import { PartnerRequests, SeekStatus } from '../shared/seek-status';
import { usePolling } from '../shared/use-polling';

type Seek = Schema<'Seek'>;

/** No frame tells of the count, or that a game has begun in another tab. */
const REFRESH_MS = 4000;

/** Kept in the browser, so that its other tabs stop asking. */
const acceptedTable = stored<string>('seek_table');

const isAt = (table: string | null): boolean => route.value.path.join('/') === `t/${table}`;

function Found({ seek: { table, until, met_too_often } }: { seek: Seek }): JSX.Element {
  const say = words.value;
  const [now, setNow] = useState(serverNow);
  usePolling(() => setNow(serverNow()), 1000);
  const count = Math.max(0, Math.ceil((Date.parse(until ?? '') - now) / 1000));
  function accept(): void {
    acceptedTable.value = table;
    navigate(`/t/${table}`);
  }
  return (
    <Dialog title={say.found}>
      <p role="timer">{say.secondsToCome({ count })}</p>
      {met_too_often && <p>{say.metTooOften}</p>}
      <div class="row row-end">
        <Button kind="primary" onClick={accept}>
          {say.play}
        </Button>
        <Button onClick={endSeek}>{say.decline}</Button>
      </div>
    </Dialog>
  );
}

/** Says why a seek has gone, or gone back, and takes its owner from a table that was called off. */
function useOutcome(seek: Seek | null): void {
  const last = useRef(seek);
  useEffect(() => {
    const before = last.current;
    last.current = seek;
    if (!before || before.status === 'playing') return;
    if (!seek && !isAt(before.table)) toast(words.value.ended);
    if (before.table && seek?.table === null && seek.since === before.since) {
      toast(words.value.letDown);
      if (isAt(before.table)) navigate('/', { replace: true });
    }
  }, [seek]);
}

function Followed({ showsNotes }: { showsNotes: boolean }): JSX.Element {
  const seek = ownSeek.value;
  useEffect(refetchQueue, []);
  useCatchUp(refetchQueue);
  useRefetchOn(['seek_found', 'seek_changed'], refetchQueue);
  usePolling(refetchQueue, REFRESH_MS, seek !== null && seek.status !== 'playing');
  useOutcome(seek);
  const asks = seek?.status === 'found' && seek.table !== acceptedTable.value && !isAt(seek.table);
  const hasNotes = Boolean(waitingSeek.value ?? queue.value?.asked_by.length);
  return (
    <>
      {showsNotes && hasNotes && (
        <div class="shell-notes">
          {waitingSeek.value && <SeekStatus seek={waitingSeek.value} class="shell-note" />}
          <PartnerRequests class="shell-note" />
        </div>
      )}
      {asks && <Found key={seek.table} seek={seek} />}
    </>
  );
}

/** The lobby has a panel in place of the notes. */
export function SeekNews({ inGame }: { inGame: boolean }): JSX.Element | null {
  if (account.value?.guest !== false) return null;
  return <Followed showsNotes={!inGame && route.value.path.length > 0} />;
}
