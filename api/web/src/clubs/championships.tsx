import type { JSX } from 'preact';
import { words } from '#words/clubs.championships';
import { api, Button, formatDate, Icon, List, Panel, usePaged } from '../shared';
import { type ClubProps, isOrganiser } from './model';

const PAGE = 5;

/** With none, only those who could make one are shown it. */
export function Championships({ club }: ClubProps): JSX.Element | null {
  const say = words.value;
  const list = usePaged(
    (cursor) => api.get('/v1/tournaments', { query: { club: club.id, cursor, limit: PAGE } }),
    [club.you],
  );
  if (!isOrganiser(club) && !list.error && !list.data?.items.length) return null;
  return (
    <Panel title={say.title}>
      <List of={list} empty={say.none}>
        {({ id, name, status, starts_at, created_at }) => (
          <li key={id}>
            <a class="person" href={`/championships/${id}`}>
              <Icon name="trophy" />
              <span class="person-text">
                <bdi>{name}</bdi>
                <small class="muted">
                  {say.statuses[status]} · {formatDate(starts_at ?? created_at)}
                </small>
              </span>
            </a>
          </li>
        )}
      </List>
      {isOrganiser(club) && (
        <Button href={`/championships/new?club=${club.id}`}>{say.create}</Button>
      )}
    </Panel>
  );
}
