// The page's one WebSocket. It is open while somebody is logged in and not banned,
// and comes back by itself.
import { computed, effect, signal, untracked } from '@preact/signals';
import { notePong } from './clock';
import type { ClientFrame, ServerFrame } from './contract';
import { ApiError, hasCode } from './errors';
import { accountId, ban, currentToken, freshToken, renew } from './login';
import { serverUrl } from './server';

const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 8000;
const FIRST_DELAY_MS = 300;
const LONGEST_DELAY_MS = 10_000;
const CLOSE_RENEW = 4401;
const CLOSE_BANNED = 4403;

export const connection = signal<'idle' | 'connecting' | 'open' | 'lost'>('idle');
/** Rises with each socket that becomes ready. */
export const openings = signal(0);
/** What the server said when it last closed the socket, if that will not pass by itself. */
export const connectionRefusal = signal<ApiError | null>(null);

const listeners = new Set<(frame: ServerFrame) => void>();
const awaited = new Map<string | number, (answer: ServerFrame | ApiError) => void>();
let current: WebSocket | undefined;
let tokenSent: string | undefined;
let lastId = 0;
let failures = 0;
let pingedAt = 0;
/** The one thing that is due next: a ping, giving up on an answer, or another try. */
let timer: number | undefined;

function schedule(action: () => void, delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function write(frame: ClientFrame): boolean {
  if (current?.readyState !== WebSocket.OPEN) return false;
  current.send(JSON.stringify(frame));
  return true;
}

function authenticate(token: string | undefined): void {
  if (token && token !== tokenSent && write({ type: 'auth', token })) tokenSent = token;
}

/** A dead connection can look open for minutes; only an answer proves it alive. */
function ping(): void {
  pingedAt = Date.now();
  write({ type: 'ping' });
  schedule(retryLater, ANSWER_WITHIN_MS);
}

function renewToken(): void {
  // A failure needs no handling: the socket closes, and the next try renews again.
  if (tokenSent) renew(tokenSent).catch(() => {});
}

function noteReady(): void {
  if (connection.peek() === 'open') return;
  failures = 0;
  connectionRefusal.value = null;
  ping();
  openings.value++;
  connection.value = 'open';
}

function receive(frame: ServerFrame): void {
  if (frame.type === 'ready') noteReady();
  if (frame.type === 'token_expiring') renewToken();
  if (frame.type === 'pong') {
    notePong(frame.now, pingedAt);
    schedule(ping, PING_EVERY_MS);
  }
  const error = frame.type === 'error' ? new ApiError(frame) : undefined;
  if (hasCode(error, 'too_many_sockets')) connectionRefusal.value = error;
  if ('id' in frame && frame.id !== undefined) awaited.get(frame.id)?.(error ?? frame);
  for (const listener of [...listeners]) listener(frame);
}

/** A browser complains of a socket that is closed while it connects, so that one opens first. */
function letGo(old: WebSocket): void {
  old.onmessage = old.onclose = null;
  old.onopen = () => old.close();
  if (old.readyState === WebSocket.OPEN) old.close();
}

function disconnect(): void {
  clearTimeout(timer);
  if (current) letGo(current);
  current = tokenSent = undefined;
  for (const settle of [...awaited.values()]) settle(new ApiError({ code: 'offline' }));
}

function retryLater(): void {
  disconnect();
  connection.value = 'lost';
  const delay = Math.min(FIRST_DELAY_MS * 2 ** failures++, LONGEST_DELAY_MS);
  schedule(connect, delay * (0.5 + Math.random() / 2));
}

function noteClosed({ code }: CloseEvent): void {
  // A refresh then says which it is: an old token, the end of the login, or a ban.
  if (code === CLOSE_RENEW || code === CLOSE_BANNED) renewToken();
  retryLater();
}

function connect(): void {
  disconnect();
  const opened = (current = new WebSocket(serverUrl('/v1/ws').replace(/^http/, 'ws')));
  const ifCurrent = (action: () => void): void => (current === opened ? action() : undefined);
  opened.onopen = () =>
    freshToken().then(
      (token) => ifCurrent(() => authenticate(token)),
      () => ifCurrent(retryLater),
    );
  opened.onmessage = ({ data }: MessageEvent<string>) => receive(JSON.parse(data) as ServerFrame);
  opened.onclose = noteClosed;
  schedule(retryLater, 2 * ANSWER_WITHIN_MS);
}

/** Checks the connection now, as after a phone has been locked or has changed networks. */
function wake(): void {
  if (document.hidden) return;
  if (connection.peek() === 'open') ping();
  else if (connection.peek() === 'lost' && !current) connect();
}

function startAs(user: string | undefined): void {
  disconnect();
  failures = 0;
  connectionRefusal.value = null;
  connection.value = user ? 'connecting' : 'idle';
  if (user) connect();
}

export function keepSocketOpen(): void {
  computed(() => (ban.value ? undefined : accountId.value)).subscribe(startAs);
  effect(() => {
    const token = currentToken.value;
    if (tokenSent) untracked(() => authenticate(token));
  });
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', wake);
  addEventListener('offline', wake);
}

export const socket = {
  wake,

  /** False if there is no connection. Nothing is kept for later. */
  send: (frame: ClientFrame): boolean => connection.peek() === 'open' && write(frame),

  /** Resolves to the answer. After `offline`, the frame may or may not have been carried out. */
  request(frame: ClientFrame): Promise<ServerFrame> {
    return new Promise((resolve, reject) => {
      const id = ++lastId;
      if (!socket.send({ ...frame, id })) throw new ApiError({ code: 'offline' });
      awaited.set(id, (answer) => {
        awaited.delete(id);
        if (answer instanceof ApiError) reject(answer);
        else resolve(answer);
      });
    });
  },

  /** Calls `listener` with every frame, until the function that it returns is called. */
  listen(listener: (frame: ServerFrame) => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
