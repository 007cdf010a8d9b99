// State that is kept in the address, so that Back, a reload and a shared link find it again.
import { navigate, route } from './router';

/** Changes some of the query, where `undefined` removes a name. With `push`, Back undoes it. */
export function setQuery(changes: Record<string, string | undefined>, { push = false } = {}): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  navigate(url.href, { replace: !push });
}

/**
 * Like `useState`, for one name of the query. `usual` is left out of the address, and stands in for
 * any value that is not among `allowed`.
 */
export function useQuery<T extends string = string>(
  name: string,
  usual: NoInfer<T>,
  allowed?: readonly T[],
): [T, (value: T) => void] {
  const given = route.value.query.get(name) as T | null;
  const isValid = given !== null && (allowed?.includes(given) ?? true);
  return [
    isValid ? given : usual,
    (value) => setQuery({ [name]: value === usual ? undefined : value }),
  ];
}
