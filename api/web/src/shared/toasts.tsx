// Where toasts and announcements are drawn.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { words } from '#words/shared.common';
import { Button, IconButton } from './buttons';
import { announcements, dismiss, toasts } from './toast-list';

export { announce, toast } from './toast-list';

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
