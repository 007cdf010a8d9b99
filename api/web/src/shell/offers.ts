// Toasts that lead somewhere, and go once there is nothing left there.
import { words } from '#words/shared.shell';
import { route, type Schema, toast } from '../shared';
import { dismiss, toasts } from '../shared/toast-list';
import { unread } from '../shared/unread';

/** Where the offers lead that each count stands behind. */
const PLACES: Record<keyof Schema<'Unread'>, string> = {
  messages: '/you/chat/',
  friend_requests: '/you/friends',
  invitations: '/t/',
  clubs: '/clubs',
};

export function offer(text: string, href: string, label = words.value.open): void {
  if (`/${route.peek().path.join('/')}` !== href) toast(text, { link: { href, label } });
}

/** A count falls when something is withdrawn, or is answered in another tab or on another device. */
export function withdrawAnsweredOffers(): void {
  let before = unread.peek();
  unread.subscribe((counts) => {
    const answered = (Object.keys(PLACES) as (keyof typeof PLACES)[]).filter(
      (kind) => counts[kind] === 0 || counts[kind] < before[kind],
    );
    for (const { id, link } of toasts.peek())
      if (answered.some((kind) => link?.href.startsWith(PLACES[kind]))) dismiss(id);
    before = counts;
  });
}
