// Looking for a name, or for a number, in a list. The address keeps it from one list to the next.
import type { JSX } from 'preact';
import { Field } from '../shared';
import { useSettledQuery } from '../shared/settled-query';
import { plain, playersOf } from './names';
import type { Pair } from './types';

type Named = Pick<Pair, 'name' | 'players'>;

interface Finder {
  field: JSX.Element;
  finds: (number: number | null, ...pairs: (Named | undefined)[]) => boolean;
  /** A number is typed for one errand, where a name stays. */
  forgetNumber: () => void;
}

export function useFinder(label: string, onEnter?: () => void): Finder {
  const { value, set } = useSettledQuery('find');
  const wanted = plain(value);
  const isNumber = /^\d+$/.test(wanted);
  function isNamed(pair?: Named): boolean {
    const names = pair ? plain(`${pair.name ?? ''} ${playersOf(pair)}`) : '';
    return wanted.split(/\s+/).every((part) => names.includes(part));
  }
  function noteKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !onEnter) return;
    event.preventDefault();
    onEnter();
  }
  return {
    field: (
      <Field
        label={label}
        type="search"
        autocomplete="off"
        maxLength={80}
        value={value}
        onKeyDown={noteKey}
        onInput={(event) => set(event.currentTarget.value)}
      />
    ),
    finds: (number, ...pairs) => (isNumber ? number === Number(wanted) : pairs.some(isNamed)),
    forgetNumber: () => isNumber && set(''),
  };
}
