// One request to the server, sent again while its outcome is in doubt.
import { noteReplyDate } from './clock';
import type { Schema } from './contract';
import { ApiError, isServerAway } from './errors';
import { language } from './language';
import { randomHex } from './random';
import { serverUrl } from './server';

export interface Call {
  method: string;
  url: string;
  body?: unknown;
  token?: string;
}

const RETRY_DELAYS_MS = [400, 1500];
const PATIENCE_MS = 30_000;
/** These have no account to keep an Idempotency-Key under, or spend what they are given. */
const UNSAFE_TO_REPEAT = /^\/v1\/(auth\/(?!refresh|login|revocation)|account\/|me\/password)/;

async function problemOf(response: Response): Promise<ApiError> {
  // What is not a problem document comes from a proxy, whose server is away.
  if (!response.headers.get('Content-Type')?.includes('problem+json'))
    return new ApiError({ code: response.status === 413 ? 'too_large' : 'offline' });
  const retry_after = Number(response.headers.get('Retry-After'));
  return new ApiError({ ...((await response.json()) as Schema<'Problem'>), retry_after });
}

async function textOf({ body }: Response, onProgress: () => void): Promise<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  for (let part; (part = await reader?.read()) && !part.done; onProgress()) text += part.value;
  return text;
}

async function sendOnce({ method, url, body, token }: Call, key: string): Promise<unknown> {
  const isFile = body instanceof Blob;
  const headers = new Headers({ 'Accept-Language': language.peek() });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (method === 'POST') headers.set('Idempotency-Key', key);
  if (body && !isFile) headers.set('Content-Type', 'application/json');
  const impatience = new AbortController();
  let timer: number | undefined;
  // The limit is on silence, since a large export over a slow line takes far longer in all.
  function waitAfresh(): void {
    clearTimeout(timer);
    timer = setTimeout(() => impatience.abort(), PATIENCE_MS);
  }
  if (!isFile) waitAfresh();
  try {
    const init = { method, headers, body: isFile ? body : JSON.stringify(body) };
    const response = await fetch(serverUrl(url), { ...init, signal: impatience.signal });
    noteReplyDate(response.headers.get('Date'));
    if (!response.ok) throw await problemOf(response);
    if (response.headers.get('Content-Type')?.startsWith('image/')) return await response.blob();
    const text = await textOf(response, waitAfresh);
    return text ? JSON.parse(text) : undefined;
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError({ code: 'offline' });
  } finally {
    clearTimeout(timer);
  }
}

export async function send(call: Call): Promise<unknown> {
  const key = randomHex(16);
  for (const delay of UNSAFE_TO_REPEAT.test(call.url) ? [] : RETRY_DELAYS_MS) {
    try {
      return await sendOnce(call, key);
    } catch (error) {
      if (!isServerAway(error)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  return sendOnce(call, key);
}
