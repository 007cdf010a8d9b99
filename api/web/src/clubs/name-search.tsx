import type { ComponentChildren, JSX } from 'preact';
import { Field } from '../shared';
import { useSettledQuery } from '../shared/settled-query';

interface NameSearchProps {
  label: string;
  /** What is typed is kept in the address, under this name. */
  query: string;
  children: (name: string | undefined) => ComponentChildren;
}

export function NameSearch({ label, query, children }: NameSearchProps): JSX.Element {
  const search = useSettledQuery(query);
  return (
    <>
      <Field
        label={label}
        type="search"
        autocomplete="off"
        maxLength={100}
        value={search.value}
        onInput={(event) => search.set(event.currentTarget.value)}
      />
      {children(search.settled.trim() || undefined)}
    </>
  );
}
