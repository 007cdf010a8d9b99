import { anonymousApi } from './api';
import type { Schema } from './contract';

let asked: Promise<Schema<'Policy'>> | undefined;

/** The server's terms, minimum age and e-mail, fetched once. */
export function fetchPolicy(): Promise<Schema<'Policy'>> {
  return (asked ??= anonymousApi.get('/v1/policy').catch((error: unknown) => {
    asked = undefined;
    throw error;
  }));
}
