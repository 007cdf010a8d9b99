// Passing news: for everybody in a toast, or for a screen reader alone.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { words } from '#words/shared.common';
import { Button, IconButton } from './buttons';
import { personal } from './personal';

interface Note {
  id: number;
  text: string;
  isError?: boolean;
  link?: { href: string; label: string };
}

const MOST_TOASTS = 3;
const MOST_ANNOUNCEMENTS = 8;
const toasts = personal<Note[]>([]);
const announcements = personal<Note[]>([]);
let lastId = 0;

function dismiss(id: number): void {
  toasts.value = toasts.peek().filter((note) => note.id !== id);
}

export function toast(text: string, options: Pick<Note, 'isError' | 'link'> = {}): void {
  const id = ++lastId;
  const others = toasts.peek().filter((note) => note.text !== text);
  toasts.value = [...others, { id, text, ...options }].slice(-MOST_TOASTS);
  setTimeout(() => dismiss(id), options.link ? 20_000 : 4000 + 50 * text.length);
}

export function announce(text: string): void {
  const note = { id: ++lastId, text };
  announcements.value = [...announcements.peek(), note].slice(-MOST_ANNOUNCEMENTS);
}

/** The dialogs that are open. A modal one makes all else inert, so the news moves into it. */
export const openDialogs = signal<object[]>([]);

export function News({ within }: { within?: object }): JSX.Element | null {
  if (openDialogs.value.at(-1) !== within) return null;
  return (
    <>
      <div class="toasts" aria-live="polite">
        {toasts.value.map(({ id, text, isError, link }) => (
          <div key={id} class={isError ? 'toast toast-error' : 'toast'}>
            <span>{text}</span>
            {link && (
              <Button kind="primary" small href={link.href} onClick={() => dismiss(id)}>
                {link.label}
              </Button>
            )}
            <IconButton icon="close" label={words.value.close} onClick={() => dismiss(id)} />
          </div>
        ))}
      </div>
      <div class="sr-only" role="log" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
