// A list of the API, a page at a time.
import type { ComponentChildren, JSX } from 'preact';
import type { Inputs } from 'preact/hooks';
import { words } from '#words/shared.common';
import { type Action, type Load, useAction, useLoad } from './async';
import { Button } from './buttons';
import { Empty, ErrorNote, Loaded } from './states';

interface Page {
  items: unknown[];
  next: string | null;
}

export interface Paged<P extends Page> extends Load<P> {
  more: Action;
}

/** A list that has been opened further than this is cut short when it is fetched again. */
const MOST_PAGES_REFETCHED = 10;

const joined = <P extends Page>(first: P, second: P): P => ({
  ...second,
  items: [...first.items, ...second.items],
});

/** Fetching it again goes as far as it was open, unless `isFarEnough` judges that otherwise. */
export function usePaged<P extends Page>(
  fetchPage: (cursor?: string) => Promise<P>,
  inputs: Inputs = [],
  isFarEnough = (fresh: P, shown: P): boolean => fresh.items.length >= shown.items.length,
): Paged<P> {
  const load: Load<P> = useLoad(async () => {
    let fresh = await fetchPage();
    for (let pages = 1; pages < MOST_PAGES_REFETCHED; pages++) {
      if (!fresh.next || !load.data || isFarEnough(fresh, load.data)) break;
      fresh = joined(fresh, await fetchPage(fresh.next));
    }
    return fresh;
  }, inputs);
  const more = useAction(async () => {
    const cursor = load.data?.next;
    if (!cursor) return;
    const page = await fetchPage(cursor);
    load.update((old) => (old.next === cursor ? joined(old, page) : old));
  });
  return { ...load, more };
}

interface ListProps<P extends Page> {
  of: Paged<P>;
  /** Said when there is nothing. */
  empty: string;
  children: (item: P['items'][number]) => ComponentChildren;
}

export function List<P extends Page>({ of, empty, children }: ListProps<P>): JSX.Element {
  return (
    <Loaded of={of}>
      {({ items, next }) => (
        <>
          {items.length ? <ul class="list">{items.map(children)}</ul> : <Empty>{empty}</Empty>}
          <ErrorNote error={of.more.error} />
          {next && (
            <Button small busy={of.more.busy} onClick={of.more.run}>
              {words.value.more}
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
