// Playing with a keyboard.
import { useEffect } from 'preact/hooks';

/** Moves the focus to where play goes on, unless the player is typing or reading a dialog. */
export function offerFocus(element: HTMLElement | null | undefined): void {
  const occupied = document.activeElement?.closest('input, textarea, select, aside');
  if (!occupied && !document.querySelector('dialog[open]')) element?.focus({ preventScroll: true });
}

export function useEscape(action: () => void): void {
  useEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent): unknown => key === 'Escape' && action();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

/** Moves the focus among a group's buttons with the arrows, Home and End. */
export function moveFocus(event: KeyboardEvent): void {
  // One long press must never be two moves.
  if (event.repeat && event.key === 'Enter') event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  const at = buttons.findIndex((button) => button === document.activeElement);
  const [before, after] = [Math.max(at, 0) - 1, (at + 1) % buttons.length];
  const targets: Partial<Record<string, number>> = {
    ArrowLeft: before,
    ArrowUp: before,
    ArrowRight: after,
    ArrowDown: after,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  buttons.at(target)?.focus();
}
