import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { words as people } from '#words/shared.people';
import { words as common } from '#words/staff.common';
import { words as reports } from '#words/staff.reports';
import { words } from '#words/staff.users';
import { api, Choice, Field, List, optionsOf, Panel, type Schema, usePaged } from '../shared';
import { Person } from '../shared/people/person';
import { filterIn, Frame } from './frame';

const PAUSE_IN_TYPING_MS = 250;

export function standingOf(user: Schema<'StaffUser'>): string {
  const say = words.value;
  const notes = [
    user.guest ? people.value.guest : say.roles[user.role],
    user.muted && say.muted,
    user.banned && say.banned,
    user.open_reports > 0 && reports.value.count({ count: user.open_reports }),
  ];
  return notes.filter(Boolean).join(' · ');
}

export function UsersPage(): JSX.Element {
  const say = words.value;
  const [[name, setName], [shown, setShown]] = [filterIn('name'), filterIn('show')];
  const sanction = shown === 'mute' || shown === 'ban' ? shown : undefined;
  const [typed, setTyped] = useState(name);
  useEffect(() => {
    const timer = setTimeout(
      () => typed.trim() !== name && setName(typed.trim()),
      PAUSE_IN_TYPING_MS,
    );
    return () => clearTimeout(timer);
  }, [typed]);
  const users = usePaged(
    (cursor) =>
      api.get('/v1/admin/users', { query: { name: name || undefined, sanction, cursor } }),
    [name, sanction],
  );
  return (
    <Frame title={common.value.sections.users}>
      <Panel>
        <Field
          label={say.name}
          type="search"
          autocomplete="off"
          maxLength={100}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Choice
          label={reports.value.show}
          value={sanction ?? 'all'}
          options={optionsOf(say.lists)}
          onChange={setShown}
        />
        <List of={users} empty={say.nobody}>
          {(user) => (
            <li key={user.id}>
              <Person user={user} href={`/staff/users/${user.id}`}>
                {standingOf(user)}
              </Person>
            </li>
          )}
        </List>
      </Panel>
    </Frame>
  );
}
