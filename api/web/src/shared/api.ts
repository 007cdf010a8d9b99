// The REST API, typed by its OpenAPI document. A call gives the reply or throws an ApiError.
import type { paths } from '#contract';
import { hasCode } from './errors';
import { send } from './http';
import { freshToken, renew } from './login';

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
type Content<Response> = Response extends Json<infer T> ? T : undefined;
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

async function request(method: string, route: string, input: AnyInput = {}): Promise<unknown> {
  const call = { method, url: urlOf(route, input), body: input.body };
  const token = await freshToken();
  try {
    return await send({ ...call, token });
  } catch (error) {
    if (!token || !hasCode(error, 'token_expired', 'invalid_token', 'session_ended')) throw error;
    await renew(token);
    return send({ ...call, token: await freshToken() });
  }
}

function caller<M extends Method>(method: M) {
  return <P extends Route<M>>(route: P, ...[input]: Arguments<InputOf<paths[P][M]>>) =>
    request(method.toUpperCase(), route, input) as Promise<ReplyOf<paths[P][M]>>;
}

export const api = {
  get: caller('get'),
  post: caller('post'),
  put: caller('put'),
  patch: caller('patch'),
  delete: caller('delete'),
};
