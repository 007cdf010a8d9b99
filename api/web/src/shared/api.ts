// The REST API, typed by its OpenAPI document. A call gives the reply or throws an ApiError.
import type { paths } from '#contract';
import type { Schema } from './contract';
import { hasCode } from './errors';
import { type Call, send } from './http';
import {
  departures,
  deviceToken,
  forgetLogin,
  freshToken,
  inTurn,
  keepLogin,
  renew,
  type Renewal,
  renewNow,
} from './login';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Route<M extends Method> = {
  [P in keyof paths]: paths[P][M] extends { responses: unknown } ? P : never;
}[keyof paths];

type Json<T> = { content: { 'application/json': T } };
type BodyOf<Operation> = Operation extends { requestBody: infer Body }
  ? { body: Body extends Json<infer T> ? T : Blob }
  : Operation extends { requestBody?: Json<infer T> }
    ? { body?: T }
    : unknown;
type InputOf<Operation> = Operation extends { parameters: infer Parameters }
  ? Omit<Parameters, 'header' | 'cookie'> & BodyOf<Operation>
  : never;
type Arguments<Input> = object extends Input ? [input?: Input] : [input: Input];
type Content<Response> =
  Response extends Json<infer T>
    ? T
    : Response extends { content: { 'image/webp': unknown } }
      ? Blob
      : undefined;
type ReplyOf<Operation> = Operation extends { responses: infer Responses }
  ? Content<Responses[keyof Responses & (200 | 201 | 202 | 204)]>
  : never;

/** What a route answers, for the replies that have no name in the document. */
export type Reply<P extends keyof paths, M extends Method = 'get'> = ReplyOf<paths[P][M]>;

type Values = Record<string, string | number | boolean | null | undefined>;
interface AnyInput {
  path?: Values;
  query?: Values;
  body?: unknown;
}

function urlOf(route: string, { path = {}, query = {} }: AnyInput): string {
  const filled = route.replace(/{(\w+)}/g, (_, name: string) =>
    encodeURIComponent(String(path[name])),
  );
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${filled}?${search}` : filled;
}

function apiOver(transport: (call: Call) => Promise<unknown>) {
  const caller =
    <M extends Method>(method: M) =>
    <P extends Route<M>>(route: P, ...[given]: Arguments<InputOf<paths[P][M]>>) => {
      const input: AnyInput = given ?? {};
      const call = { method: method.toUpperCase(), url: urlOf(route, input), body: input.body };
      return transport(call) as Promise<ReplyOf<paths[P][M]>>;
    };
  return {
    get: caller('get'),
    post: caller('post'),
    put: caller('put'),
    patch: caller('patch'),
    delete: caller('delete'),
  };
}

export type Api = ReturnType<typeof apiOver>;

async function withToken(call: Call, renewal: Renewal, transport = send): Promise<unknown> {
  const token = await freshToken(renewal);
  try {
    return await transport({ ...call, token });
  } catch (error) {
    // Only a refresh tells whose ban it is: a login may be refused for that of the account it names.
    if (token && hasCode(error, 'banned')) await renewal(token);
    if (!token || !hasCode(error, 'token_expired', 'invalid_token', 'session_ended')) throw error;
    await renewal(token);
    return transport({ ...call, token: await freshToken(renewal) });
  }
}

/** Gives a step to await, which never ends if the person who is here now has left by then. */
function whileHere(): () => Promise<void> {
  const departed = departures.peek();
  return () => new Promise((resolve) => departures.peek() === departed && resolve());
}

/** Once its person has left, a request is not sent with the next one's token, and never settles. */
function asThisPerson(call: Call): Promise<unknown> {
  const stillHere = whileHere();
  return withToken(call, renew, (ready) => stillHere().then(() => send(ready))).finally(stillHere);
}

export const api = apiOver(asThisPerson);

/** For what needs no login, and must work whatever becomes of it. */
export const anonymousApi = apiOver(send);

const apiInTurn = apiOver((call) => withToken(call, renewNow));

/**
 * For a request that ends this login: keeps the one that it gives instead, if it gives one. Sockets
 * hear of the end before the reply comes, so no tab may renew the login meanwhile.
 */
export function changeLogin<T extends Schema<'Login'> | undefined>(
  ask: (api: Api) => Promise<T>,
): Promise<T> {
  return inTurn(async () => {
    const reply = await ask(apiInTurn);
    if (reply) keepLogin(reply);
    else forgetLogin();
    return reply;
  });
}

export function logIn(credentials: {
  username: string;
  password: string;
}): Promise<Schema<'Login'>> {
  const body = { ...credentials, device_token: deviceToken.value ?? undefined };
  return changeLogin(({ post }) => post('/v1/auth/login', { body }));
}
