import type { ComponentChildren, JSX } from 'preact';
import { words } from '#words/staff.common';
import { classes, formatDateTime, type Schema } from '../shared';
import { Tags, UserLink } from './frame';

interface MessageProps {
  message: Schema<'Message'>;
  isReported?: boolean;
  children?: ComponentChildren;
}

export function MessageRow({ message, isReported, children }: MessageProps): JSX.Element {
  const { sender, text, chat, created_at } = message;
  return (
    <li class={classes(isReported && 'staff-reported')}>
      <div class="staff-lines">
        <small class="muted">
          <UserLink user={sender} /> · {words.value.chats[chat]} · {formatDateTime(created_at)}{' '}
          <Tags of={[isReported && words.value.reported]} />
        </small>
        <p class="staff-message" dir="auto">
          {text}
        </p>
      </div>
      {children}
    </li>
  );
}
