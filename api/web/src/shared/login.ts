// Who is logged in. The tabs of a browser share one login, and take turns to change it.
import { batch, computed, signal } from '@preact/signals';
import type { Schema } from './contract';
import { type ApiError, hasCode } from './errors';
import { send } from './http';
import { personal, resetPersonal } from './personal';
import { isCodeMissing, keepRecoveryCode } from './recovery/state';
import { eraseStored, storedForBrowser } from './storage';

interface Login {
  access_token: string;
  refresh_token: string;
  /** By this device's clock, which may differ from the server's. */
  renew_at: number;
  user: Schema<'Account'>;
  /** The id that this person had first, which is a guest's if that was merged into `user`. */
  person?: string;
}

const login = storedForBrowser<Login>('login');
const personOf = (held: Login | null): string | undefined => held?.person ?? held?.user.id;

/** Outlives a logout, so that a stranger's wrong guesses cannot slow this device's next login. */
export const deviceToken = storedForBrowser<string>('device');

export const account = computed(() => login.value?.user ?? null);
export const accountId = computed(() => account.value?.id);
export const currentToken = computed(() => login.value?.access_token);
export const latestRefreshToken = (): string | undefined => login.latest()?.refresh_token;

/** Rises when a person's login ends or gives way to another's: all that they saw must then go. */
export const departures = signal(0);
/** Why the server ended the last login. */
export const loginEnding = personal<ApiError | null>(null);
/** The login is kept during a ban, since it is a guest's only proof for an export or a deletion. */
export const ban = personal<ApiError | null>(null);

let present = personOf(login.value);
computed(() => personOf(login.value)).subscribe((person) => {
  if (person === present) return;
  resetPersonal();
  if (present) departures.value = departures.peek() + 1;
  present = person;
});

export function keepLogin(reply: Schema<'Login'>): void {
  const { access_token, refresh_token, expires_in, user, device_token, recovery_code } = reply;
  const held = login.latest();
  const isSamePerson = held && [user.id, reply.merged_guest].includes(held.user.id);
  const person = isSamePerson ? personOf(held) : user.id;
  const renew_at = Date.now() + expires_in * 800;
  batch(() => {
    if (held && !isSamePerson) eraseStored();
    if (device_token) deviceToken.value = device_token;
    if (recovery_code) keepRecoveryCode(recovery_code);
    login.value = { access_token, refresh_token, user, renew_at, person };
  });
}

export function keepAccount(user: Schema<'Account'>): void {
  const held = login.latest();
  if (held?.user.id === user.id) login.value = { ...held, user };
}

export function forgetLogin(): void {
  batch(() => {
    eraseStored();
    login.value = null;
  });
}

const hasLocks = 'locks' in navigator;
/** With no locks, how long another tab is given to store the login that replaces an ended one. */
const SUCCESSOR_WITHIN_MS = 3000;
let lastInLine: Promise<unknown> = Promise.resolve();

/** Plain HTTP has no locks between tabs; there we rely on the server, which allows for a race. */
export async function inTurn<T>(change: () => Promise<T>): Promise<T> {
  if (hasLocks) return navigator.locks.request('botifarra.login', change);
  const turn = lastInLine.then(change, change);
  lastInLine = turn;
  return turn;
}

async function askForLogin(url: string, body: object): Promise<Schema<'Login'>> {
  return (await send({ method: 'POST', url, body })) as Schema<'Login'>;
}

/** Replaces an access token, unless somebody already has. Forgets a login that has ended. */
export type Renewal = (staleToken: string) => Promise<void>;

/** For a caller whose turn it already is. */
export const renewNow: Renewal = async (staleToken) => {
  const held = login.latest();
  if (held?.access_token !== staleToken) return;
  const isStillHeld = (): boolean => latestRefreshToken() === held.refresh_token;
  try {
    const reply = await askForLogin('/v1/auth/refresh', { refresh_token: held.refresh_token });
    if (isStillHeld()) keepLogin(reply);
  } catch (error) {
    if (!isStillHeld()) return;
    if (hasCode(error, 'banned')) ban.value = error;
    if (!hasCode(error, 'invalid_refresh_token', 'refresh_token_reused', 'session_ended'))
      throw error;
    if (!hasLocks) await new Promise((resolve) => setTimeout(resolve, SUCCESSOR_WITHIN_MS));
    if (!isStillHeld()) return;
    forgetLogin();
    loginEnding.value = error;
  }
};

export const renew: Renewal = (staleToken) => inTurn(() => renewNow(staleToken));

/** Asks the server whether the login still stands. */
export async function recheckLogin(): Promise<void> {
  const held = login.latest();
  if (held) await renew(held.access_token);
}

// New tokens, in any tab, show that the ban is over.
currentToken.subscribe(() => (ban.value = null));

export async function freshToken(renewal = renew): Promise<string | undefined> {
  const held = login.latest();
  if (held && Date.now() > held.renew_at) await renewal(held.access_token);
  return login.latest()?.access_token;
}

/** Makes a guest if nobody is logged in. */
export async function ensureLogin(): Promise<Schema<'Account'>> {
  await freshToken();
  await inTurn(async () => {
    if (!login.latest()) keepLogin(await askForLogin('/v1/auth/guest', {}));
  });
  return login.latest()?.user ?? ensureLogin();
}

/** Never fails: if the server cannot be told, the browser still gives up the only copy of the tokens. */
export async function logOut(): Promise<void> {
  const refresh_token = latestRefreshToken();
  isCodeMissing.value = null;
  forgetLogin();
  await send({ method: 'POST', url: '/v1/auth/revocation', body: { refresh_token } }).catch(
    () => {},
  );
}
