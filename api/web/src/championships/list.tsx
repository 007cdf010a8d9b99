import type { JSX } from 'preact';
import { words as doorWords } from '#words/championships.doors';
import { words } from '#words/championships.list';
import {
  accountId,
  api,
  Button,
  List,
  type Paged,
  Panel,
  type Schema,
  usePaged,
  useTitle,
} from '../shared';
import { useRefetchOn } from '../shared/live';
import { addressOf } from './addresses';
import { outline, progressOf } from './summary';

function Rows({ of, empty }: { of: Paged<Schema<'TournamentPage'>>; empty: string }): JSX.Element {
  return (
    <List of={of} empty={empty}>
      {(tournament) => (
        <li key={tournament.id}>
          <a class="champ-entry" href={addressOf(tournament)}>
            <bdi>{tournament.name}</bdi>
            <small class="muted">
              {outline(tournament)} · {progressOf(tournament)}
            </small>
          </a>
          {tournament.you.invitations.length > 0 && (
            <span class="badge">{words.value.invited}</span>
          )}
        </li>
      )}
    </List>
  );
}

function Mine(): JSX.Element | null {
  const mine = usePaged((cursor) => api.get('/v1/me/tournaments', { query: { cursor } }));
  useRefetchOn(['tournament_invitation'], mine.reload);
  if (mine.data?.items.length === 0) return null;
  return (
    <Panel title={words.value.mine}>
      <Rows of={mine} empty="" />
    </Panel>
  );
}

export function Championships(): JSX.Element {
  const said = words.value;
  const { title, organise } = doorWords.value;
  useTitle(title);
  const listed = usePaged((cursor) => api.get('/v1/tournaments', { query: { cursor } }));
  return (
    <div class="page narrow">
      <header class="champ-head baize stack">
        <h1>{title}</h1>
        <p>{said.pitch}</p>
        <Button kind="primary" icon="trophy" href="/championships/new">
          {organise}
        </Button>
      </header>
      {accountId.value && <Mine key={accountId.value} />}
      <Panel title={said.listed}>
        <Rows of={listed} empty={said.noneListed} />
      </Panel>
    </div>
  );
}
