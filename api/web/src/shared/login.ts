// Who is logged in. The tabs of a browser share one login, and take turns to change it.
import { computed, signal } from '@preact/signals';
import type { Schema } from './contract';
import { type ApiError, hasCode } from './errors';
import { send } from './http';
import { stored } from './storage';

interface Login {
  access_token: string;
  refresh_token: string;
  /** By this device's clock, which may differ from the server's. */
  renew_at: number;
  user: Schema<'Account'>;
}

const login = stored<Login>('login');

/** Outlives a logout, so that a stranger's wrong guesses cannot slow this device's next login. */
export const deviceToken = stored<string>('device');

export const account = computed(() => login.value?.user ?? null);
export const accountId = computed(() => account.value?.id);
export const currentToken = computed(() => login.value?.access_token);

/** Why the server last ended the login. */
export const loginEnding = signal<ApiError | null>(null);

function keepLogin(reply: Schema<'Login'>): void {
  const { access_token, refresh_token, expires_in, user, device_token } = reply;
  if (device_token) deviceToken.value = device_token;
  login.value = { access_token, refresh_token, user, renew_at: Date.now() + expires_in * 800 };
}

export function keepAccount(user: Schema<'Account'>): void {
  const held = login.latest();
  if (held?.user.id === user.id) login.value = { ...held, user };
}

function forgetLogin(): void {
  login.value = null;
}

let lastChange: Promise<unknown> = Promise.resolve();

/** For a request that ends this login: keeps the one that it gives instead, if it gives one. */
export function changeLogin<T extends Schema<'Login'> | undefined>(
  request: Promise<T>,
): Promise<T> {
  const change = request.then((reply) => {
    if (reply) keepLogin(reply);
    else forgetLogin();
    return reply;
  });
  lastChange = change.catch(() => {});
  return change;
}

/** The socket hears of such an end before its reply comes, and must not take it for a surprise. */
export const afterLoginChange = (): Promise<unknown> => lastChange;

let lastInLine: Promise<unknown> = Promise.resolve();

/** Plain HTTP has no locks between tabs; there we rely on the server, which allows for a race. */
function inTurn(change: () => Promise<void>): Promise<unknown> {
  if ('locks' in navigator) return navigator.locks.request('botifarra.login', change);
  return (lastInLine = lastInLine.then(change, change));
}

async function askForLogin(url: string, body: object): Promise<Schema<'Login'>> {
  return (await send({ method: 'POST', url, body })) as Schema<'Login'>;
}

/** Replaces an access token, unless somebody already has. Forgets a login that has ended. */
export async function renew(staleToken: string): Promise<void> {
  await inTurn(async () => {
    const held = login.latest();
    if (held?.access_token !== staleToken) return;
    const isStillHeld = (): boolean => login.latest()?.refresh_token === held.refresh_token;
    try {
      const reply = await askForLogin('/v1/auth/refresh', { refresh_token: held.refresh_token });
      if (isStillHeld()) keepLogin(reply);
    } catch (error) {
      if (!hasCode(error, 'invalid_refresh_token', 'refresh_token_reused', 'session_ended'))
        throw error;
      if (!isStillHeld()) return;
      forgetLogin();
      loginEnding.value = error;
    }
  });
}

export async function freshToken(): Promise<string | undefined> {
  const held = login.latest();
  if (held && Date.now() > held.renew_at) await renew(held.access_token);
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
