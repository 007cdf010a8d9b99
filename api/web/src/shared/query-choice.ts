import { optionsOf } from './fields';
import { useQuery } from './query';

interface QueryChoice<T> {
  value: T;
  options: { value: T; label: string }[];
  onChange: (value: T) => void;
}

/** The props of a Select or a Choice that is kept in the address. The first label is the usual one. */
export function useQueryChoice<T extends string>(
  name: string,
  labels: Record<T, string>,
): QueryChoice<T> {
  const values = Object.keys(labels) as T[];
  const [value, onChange] = useQuery(name, values[0], values);
  return { value, options: optionsOf(labels), onChange };
}
