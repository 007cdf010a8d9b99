// A seek goes on over every page: a note while it waits, and a question once its table is found.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { words } from '#words/seeks.queue';
import {
  account,
  Button,
  Dialog,
  IconButton,
  navigate,
  route,
  type Schema,
  serverNow,
  stored,
  toast,
  useCatchUp,
} from '../shared';
import { useRefetchOn } from '../shared/live';
import { beginSeek, endSeek, ownSeek, queue, refetchQueue, waitingSeek } from '../shared/seek';
import { SeekStatus } from '../shared/seek-status';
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
  // All that shows of a tab that is not in front.
  useEffect(() => {
    const { title } = document;
    const calling = (document.title = `● ${say.found}`);
    return () => document.title === calling && (document.title = title);
  }, []);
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

function PartnerRequest({ user, variant }: Schema<'PartnerRequest'>): JSX.Element | null {
  const say = words.value;
  const [isPutAway, setPutAway] = useState(false);
  if (isPutAway) return null;
  return (
    <div class="shell-note">
      <p role="status">
        {say.asksYou({ name: user.username })} {variant && say.inVariant[variant]}
      </p>
      <Button
        small
        kind="primary"
        aria-label={say.acceptNamed({ name: user.username })}
        onClick={() => beginSeek(variant, user.id)}
      >
        {say.accept}
      </Button>
      <IconButton icon="close" label={say.decline} onClick={() => setPutAway(true)} />
    </div>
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

function Followed({ inGame }: { inGame: boolean }): JSX.Element {
  const seek = ownSeek.value;
  useEffect(refetchQueue, []);
  useCatchUp(refetchQueue);
  useRefetchOn(['seek_found', 'seek_changed'], refetchQueue);
  usePolling(refetchQueue, REFRESH_MS, seek !== null && seek.status !== 'playing');
  useOutcome(seek);
  const asks = seek?.status === 'found' && seek.table !== acceptedTable.value && !isAt(seek.table);
  // The lobby has a panel for the player's own seek.
  const waiting = route.value.path.length > 0 && waitingSeek.value;
  return (
    <>
      {!inGame && (
        <div class="shell-notes">
          {waiting && <SeekStatus seek={waiting} class="shell-note" />}
          {queue.value?.asked_by.map((request) => (
            <PartnerRequest key={request.user.id} {...request} />
          ))}
        </div>
      )}
      {asks && <Found key={seek.table} seek={seek} />}
    </>
  );
}

export function SeekNews({ inGame }: { inGame: boolean }): JSX.Element | null {
  return account.value?.guest === false ? <Followed inGame={inGame} /> : null;
}
