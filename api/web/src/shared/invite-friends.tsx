import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/shared.people';
import { api, Button, List, type Schema } from '.';
import { useFriends } from './people/friends';
import { Person, Presence } from './people/person';

function InviteButton({ table, user }: { table: string; user: Schema<'User'> }): JSX.Element {
  const [isInvited, setInvited] = useState(false);
  async function invite(): Promise<void> {
    const path = { id: table, user_id: user.id };
    await api.put('/v1/tables/{id}/invitations/{user_id}', { path });
    setInvited(true);
  }
  return (
    <Button
      small
      icon={isInvited ? 'check' : 'plus'}
      aria-label={isInvited ? undefined : words.value.inviteNamed({ name: user.username })}
      onClick={invite}
    >
      {isInvited ? words.value.invited : words.value.invite}
    </Button>
  );
}

/** Invites a friend, and keeps them the seat opposite. */
function PartnerButton({
  table,
  user,
}: {
  table: Schema<'View'>;
  user: Schema<'User'>;
}): JSX.Element | null {
  const seat = ((table.you ?? 0) + 2) % 4;
  const path = { id: table.id, user_id: user.id };
  if (table.phase !== 'waiting' || table.seats[seat]?.user) return null;
  return (
    <Button
      small
      aria-label={words.value.partnerNamed({ name: user.username })}
      onClick={() => api.put('/v1/tables/{id}/invitations/{user_id}', { path, body: { seat } })}
    >
      {words.value.asPartner}
    </Button>
  );
}

export function InviteFriends({ table }: { table: Schema<'View'> }): JSX.Element {
  const isSeated = (id: string): boolean => table.seats.some(({ user }) => user?.id === id);
  return (
    <List of={useFriends({ status: 'friends' })} empty={words.value.noFriends}>
      {({ user, presence }) => (
        <li key={user.id}>
          <Person user={user} href={null}>
            <Presence is={presence} />
          </Person>
          {!isSeated(user.id) && <PartnerButton table={table} user={user} />}
          {!isSeated(user.id) && <InviteButton table={table.id} user={user} />}
        </li>
      )}
    </List>
  );
}
