import type { ComponentChildren, JSX } from 'preact';
import './felt.css';

/** The cloth in its wooden rim. It fills its parent, and scales what is laid on it. */
export function Felt({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="felt">
      <div class="felt-cloth baize" />
      <div class="felt-top">{children}</div>
    </div>
  );
}
