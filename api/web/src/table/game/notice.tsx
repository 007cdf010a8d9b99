import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { offerFocus } from './keyboard';
import './notice.css';

interface NoticeProps {
  title: string;
  /** Buttons. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A slip of paper laid on the table. It is not modal, so the chat and the menu stay in reach. */
export function Notice({ title, actions, children }: NoticeProps): JSX.Element {
  const slip = useRef<HTMLElement>(null);
  useLayoutEffect(() => offerFocus(slip.current), []);
  return (
    <section ref={slip} class="table-notice" aria-label={title} tabIndex={-1}>
      <h2>{title}</h2>
      {children}
      {actions && <div class="button-spread">{actions}</div>}
    </section>
  );
}
