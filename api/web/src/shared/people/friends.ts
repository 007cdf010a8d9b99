import { api, type Paged, type Reply, type Schema, useFrame, usePaged } from '..';
import { useRefetchOn } from '../live';

interface Which {
  status: Schema<'FriendStatus'>;
  direction?: Schema<'FriendDirection'>;
}

const PRESENCE_ORDER = ['online', 'playing', 'offline', null];

function whoIsHereFirst(a: Schema<'Friend'>, b: Schema<'Friend'>): number {
  const byPresence = PRESENCE_ORDER.indexOf(a.presence) - PRESENCE_ORDER.indexOf(b.presence);
  return byPresence || a.user.username.localeCompare(b.user.username);
}

/** Friends or requests, kept up to date. */
export function useFriends(which: Which): Paged<Reply<'/v1/friends'>> {
  const list = usePaged((cursor) =>
    api.get('/v1/friends', { query: { ...which, cursor, limit: 100 } }),
  );
  const { data } = list;
  useRefetchOn(['friend', 'friend_removed'], list.reload);
  useFrame('presence', ({ user, presence }) => {
    if (which.status !== 'friends') return;
    list.update((page) => ({
      ...page,
      items: page.items.map((it) => (it.user.id === user.id ? { ...it, presence } : it)),
    }));
  });
  return { ...list, data: data && { ...data, items: [...data.items].sort(whoIsHereFirst) } };
}
