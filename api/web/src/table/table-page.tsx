import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { words } from '#words/table.common';
import { words as gameWords } from '#words/table.game';
import {
  account,
  Button,
  ensureLogin,
  ErrorNote,
  navigate,
  route,
  Spinner,
  useLoad,
  useTitle,
} from '../shared';
import { followLink } from './addresses';
import { Game } from './game/game';
import { useSession } from './model/use-session';
import { WaitingRoom } from './waiting/waiting-room';

/** Until there is a table to show: a spinner, or why there is none. */
function Doorway({ error }: { error: unknown }): JSX.Element {
  return (
    <div class="page narrow">
      <h1>{words.value.table}</h1>
      {error ? <ErrorNote error={error} /> : <Spinner />}
      <p>
        <Button href="/">{words.value.toLobby}</Button>
      </p>
    </div>
  );
}

function LiveTable({ id, me }: { id: string; me: string }): JSX.Element {
  const session = useSession(id, route.value.query.get('code') ?? undefined, me);
  const scene = session.pacer.scene.value;
  const failure = session.failure.value;
  useTitle(scene?.view.turn?.legal ? gameWords.value.yourTurn : words.value.table);
  if (failure || !scene) return <Doorway error={failure} />;
  if (scene.view.phase === 'waiting') return <WaitingRoom view={scene.view} />;
  return <Game session={session} scene={scene} />;
}

export function TablePage({ id }: { id: string }): JSX.Element {
  const login = useLoad(ensureLogin, []);
  const me = account.value?.id;
  if (me) return <LiveTable key={me} id={id} me={me} />;
  return <Doorway error={login.error} />;
}

export function JoinPage({ code }: { code: string }): JSX.Element {
  const { data: address, error } = useLoad(() => followLink(code), [code]);
  useTitle(words.value.table);
  useEffect(() => {
    if (address) navigate(address, { replace: true });
  }, [address]);
  return <Doorway error={error} />;
}
