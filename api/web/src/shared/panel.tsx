import type { ComponentChildren, JSX } from 'preact';
import { classes } from './classes';
import { useId } from './use-id';

interface PanelProps {
  title?: string;
  class?: string;
  children: ComponentChildren;
}

export function Panel({ title, children, ...props }: PanelProps): JSX.Element {
  const id = useId();
  return (
    <section class={classes('panel', 'stack', props.class)} aria-labelledby={title && id}>
      {title && <h2 id={id}>{title}</h2>}
      {children}
    </section>
  );
}
