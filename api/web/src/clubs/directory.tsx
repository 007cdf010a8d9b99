// The player's clubs, and all the others.
import type { JSX } from 'preact';
import { words as common } from '#words/clubs.common';
import { words } from '#words/clubs.directory';
import { account, api, Button, List, Panel, useFrame, usePaged, useTitle } from '../shared';
import { useRefetchOn } from '../shared/live';
import '../shared/people/people.css';
import { addressOf, type Club, type ClubProps } from './model';
import { NameSearch } from './name-search';
import { ClubPicture } from './picture';

function waitingIn({ you, requests, unread }: Club): string | false {
  const say = words.value;
  if (you === 'invited') return say.invited;
  return requests ? say.requests({ count: requests }) : unread > 0 && say.unread({ count: unread });
}

function ClubRow({ club }: ClubProps): JSX.Element {
  const { members, statuses, ways } = common.value;
  const standing = club.you && club.you !== 'invited' ? statuses[club.you] : ways[club.joining];
  const waiting = waitingIn(club);
  return (
    <li>
      <a class="person" href={addressOf(club)}>
        <ClubPicture club={club} />
        <span class="person-text">
          <bdi>{club.name}</bdi>
          <small class="muted">
            {members({ count: club.members })} · {standing}
          </small>
        </span>
      </a>
      {waiting && <span class="badge">{waiting}</span>}
    </li>
  );
}

function MyClubs(): JSX.Element {
  const clubs = usePaged((cursor) => api.get('/v1/me/clubs', { query: { cursor } }));
  useRefetchOn(['club_changed', 'read_mark'], clubs.reload);
  useFrame('message', ({ message }) => message.chat === 'club' && clubs.reload());
  return (
    <Panel title={words.value.mine}>
      <List of={clubs} empty={words.value.noneOfMine}>
        {(club) => <ClubRow key={club.id} club={club} />}
      </List>
    </Panel>
  );
}

function Found({ name }: { name?: string }): JSX.Element {
  const clubs = usePaged((cursor) => api.get('/v1/clubs', { query: { name, cursor } }), [name]);
  return (
    <List of={clubs} empty={name ? words.value.noneFound : words.value.noneYet}>
      {(club) => <ClubRow key={club.id} club={{ ...club, you: null, unread: 0, requests: 0 }} />}
    </List>
  );
}

export function Directory(): JSX.Element {
  const say = words.value;
  useTitle(say.title);
  return (
    <div class="page narrow">
      <div class="row club-spread">
        <h1>{say.title}</h1>
        <Button kind="primary" icon="plus" href="/clubs/new">
          {common.value.found}
        </Button>
      </div>
      <p class="muted">{say.pitch}</p>
      {account.value && <MyClubs />}
      <Panel title={say.all}>
        <NameSearch label={say.search} query="name">
          {(name) => <Found name={name} />}
        </NameSearch>
      </Panel>
    </div>
  );
}
