import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/staff.common';
import { Select, type Typed } from '../shared';

const MINUTES = { hour: 60, day: 1440, week: 10_080, month: 43_200, ever: undefined };
type Length = keyof typeof MINUTES;

/** A field of a form, which `minutesIn` reads. */
export function Duration(): JSX.Element {
  const { duration, durations } = words.value;
  const [length, setLength] = useState<Length>('day');
  const options = (Object.keys(MINUTES) as Length[]).map((value) => ({
    value,
    label: durations[value],
  }));
  return (
    <>
      <Select label={duration} value={length} options={options} onChange={setLength} />
      <input type="hidden" name="length" value={length} />
    </>
  );
}

export const minutesIn = ({ length }: Typed): number | undefined => MINUTES[length as Length];
