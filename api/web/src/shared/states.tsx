// What stands in for content: while it loads, when it fails, and when there is none.
import type { ComponentChildren, JSX } from 'preact';
import { words } from '#words/shared.common';
import type { Load } from './async';
import { Button } from './buttons';
import { errorWords } from './errors';
import { useTitle } from './router';

export function Spinner(): JSX.Element {
  return (
    <div class="spinner" role="status">
      <span class="sr-only">{words.value.loading}</span>
    </div>
  );
}

export function ErrorNote(props: { error: unknown; retry?: () => void }): JSX.Element | null {
  if (!props.error) return null;
  return (
    <div class="error-note" role="alert">
      <span>{errorWords(props.error)}</span>
      {props.retry && (
        <Button small onClick={props.retry}>
          {words.value.retry}
        </Button>
      )}
    </div>
  );
}

interface LoadedProps<T> {
  of: Pick<Load<T>, 'data' | 'error' | 'reload'>;
  children: (data: T) => ComponentChildren;
}

export function Loaded<T>({ of: { data, error, reload }, children }: LoadedProps<T>): JSX.Element {
  if (data !== undefined) return <>{children(data)}</>;
  return error ? <ErrorNote error={error} retry={reload} /> : <Spinner />;
}

export function Empty({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="empty">{children}</div>;
}

export function NotFound(): JSX.Element {
  useTitle(words.value.notFound);
  return (
    <div class="page narrow">
      <Empty>
        <h1>{words.value.notFound}</h1>
        <Button href="/">{words.value.home}</Button>
      </Empty>
    </div>
  );
}
