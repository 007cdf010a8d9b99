import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** A tick or a cross. With no label, the words beside it must say the same. */
export function Mark({ right, label }: { right: boolean; label?: string }): JSX.Element {
  return (
    <svg
      class={right ? 'puzzle-mark right' : 'puzzle-mark wrong'}
      viewBox="0 0 24 24"
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      <path d={right ? 'M6.5 12.5l4 4 7-8.5' : 'M8 8l8 8M16 8l-8 8'} />
    </svg>
  );
}

interface FocusedHeadingProps {
  class?: string;
  /** False where the heading comes with the page, and not from something that the player did. */
  focus?: boolean;
  children: ComponentChildren;
}

/** Takes the focus as it appears, since the control that brought it is gone. */
export function FocusedHeading({ focus = true, ...props }: FocusedHeadingProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (focus) heading.current?.focus();
  }, [focus]);
  return (
    <h2 ref={heading} tabIndex={-1} class={`puzzle-heading ${props.class ?? ''}`}>
      {props.children}
    </h2>
  );
}
