import { useRef } from 'preact/hooks';
import { accountId, api, useLoad } from '../../shared';
import { channelOf } from '../../shared/chat/channel';
import { useMessages } from '../../shared/chat/messages';
import { useRefetchOn } from '../../shared/live';
import type { View } from '../model/types';

/** How many of the others' messages are unread, those sent while the page was away included. */
export function useUnread({ id, code }: View, isOpen: boolean): number {
  const { messages } = useMessages(channelOf({ kind: 'table', id, code }), false);
  const mark = useLoad(() =>
    api.get('/v1/tables/{id}/read-mark', { path: { id }, query: { code } }),
  );
  useRefetchOn(['read_mark'], mark.reload);
  // The server's mark moves only after a moment, and the chat may be shut sooner.
  const shown = useRef(0);
  if (isOpen) shown.current = messages.at(-1)?.seq ?? 0;
  const read = Math.max(mark.data?.seq ?? Infinity, shown.current);
  return messages.filter(({ seq, sender }) => seq > read && sender.id !== accountId.value).length;
}
