import type { JSX } from 'preact';
import { words } from '#words/table.game';
import { api, Button, ErrorNote, type Schema, useAction, useLoad } from '../../shared';
import { openTable } from '../addresses';
import type { View } from '../model/types';
import { usePolling } from '../../shared/use-polling';

type Standing = Schema<'Rematch'>;

const REFRESH_MS = 3000;

/** What there is to say of the rematch, and what the button that asks for a seat is called, if it can. */
function offerOf({ status, seated, has_room }: Standing): { note?: string; ask?: string } {
  const said = words.value;
  switch (status) {
    case 'none':
      return { ask: said.rematch };
    case 'waiting':
      return seated || !has_room
        ? { note: seated ? said.rematchAgreed : said.rematchFull }
        : { note: said.rematchOffered, ask: said.acceptRematch };
    case 'started':
      return { note: said.rematchBegun, ask: !seated && has_room ? said.joinRematch : undefined };
    case 'finished':
      return { note: said.rematchPlayed };
  }
}

/** A finished table hears that a rematch is offered, but not what becomes of it. */
function useStanding({ id, rematch }: View): Standing | undefined {
  const { data, error, reload } = useLoad(
    async () => (rematch ? api.get('/v1/tables/{id}/rematch', { path: { id } }) : undefined),
    [rematch],
  );
  usePolling(
    reload,
    REFRESH_MS,
    Boolean(error) || data?.status === 'waiting' || data?.status === 'started',
  );
  return rematch ? data : { status: 'none', table: null, seated: false, has_room: true };
}

export function Rematch({ view }: { view: View }): JSX.Element {
  const standing = useStanding(view);
  const request = useAction(async () => {
    openTable(await api.post('/v1/tables/{id}/rematch', { path: { id: view.id } }));
  });
  const { note, ask } = standing ? offerOf(standing) : {};
  return (
    <div class="rematch">
      <p>{note}</p>
      {standing?.seated ? (
        <Button kind="primary" href={`/t/${standing.table}`}>
          {words.value.toRematch}
        </Button>
      ) : (
        (ask || !standing) && (
          <Button kind="primary" busy={request.busy || !standing} onClick={request.run}>
            {ask ?? words.value.rematch}
          </Button>
        )
      )}
      <ErrorNote error={request.error} />
    </div>
  );
}
