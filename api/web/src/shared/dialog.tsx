import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '#words/shared.common';
import { Button, IconButton } from './buttons';
import { classes } from './classes';
import { closeOnBack } from './history';
import { personal } from './personal';
import { News, openDialogs } from './toasts';
import { useId } from './use-id';

interface DialogProps {
  title: string;
  /** Back and leaving the page call it too. Without it, only the dialog's own buttons close it. */
  onClose?: () => void;
  class?: string;
  children: ComponentChildren;
}

/** Modal for as long as it is drawn. The focus goes back to where it was. */
export function Dialog({ title, onClose, children, ...props }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openDialogs.value = [...openDialogs.peek(), dialog];
    return () => {
      element?.close();
      openDialogs.value = openDialogs.peek().filter((open) => open !== dialog);
    };
  }, []);
  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;
  useLayoutEffect(() => onClose && closeOnBack(() => latestOnClose.current?.()), [!onClose]);
  function noteClosed({ currentTarget: element }: { currentTarget: HTMLDialogElement }): void {
    if (!element.isConnected) return;
    if (onClose) onClose();
    // A second Escape, or Android's Back, closes a dialog that refused to be cancelled.
    else element.showModal();
  }
  return (
    <dialog
      ref={dialog}
      class={classes('dialog', props.class)}
      aria-labelledby={id}
      onCancel={(event) => onClose ?? event.preventDefault()}
      onClose={noteClosed}
      onMouseDown={(event) => event.target === dialog.current && onClose?.()}
    >
      <div class="dialog-body stack">
        <h2 id={id}>{title}</h2>
        {children}
        {onClose && (
          <IconButton
            class="dialog-close"
            icon="close"
            label={words.value.close}
            onClick={onClose}
          />
        )}
      </div>
      <News within={dialog} />
    </dialog>
  );
}

interface Question {
  title: string;
  text?: string;
  action: string;
  danger?: boolean;
}

const asked = personal<(Question & { resolve: (yes: boolean) => void }) | null>(null);

export function confirmFirst(question: Question): Promise<boolean> {
  asked.peek()?.resolve(false);
  return new Promise((resolve) => (asked.value = { ...question, resolve }));
}

export function Confirmation(): JSX.Element | null {
  if (!asked.value) return null;
  const { title, text, action, danger, resolve } = asked.value;
  function answer(yes: boolean): void {
    asked.value = null;
    resolve(yes);
  }
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      {text && <p>{text}</p>}
      <div class="row row-end">
        <Button onClick={() => answer(false)}>{words.value.cancel}</Button>
        <Button kind={danger ? 'danger' : 'primary'} onClick={() => answer(true)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
