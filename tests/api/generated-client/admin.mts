// What an administrator's own script would do. The test generates ./api.ts, and compiles this.
import createClient from 'openapi-fetch';
import type { components, paths } from './api.js';

type Problem = components['schemas']['Problem'];
type StaffUser = components['schemas']['StaffUser'];
type Api = ReturnType<typeof createClient<paths>>;

function must<T>({ data, error }: { data?: T; error?: Problem }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

export async function logIn(baseUrl: string, username: string, password: string): Promise<Api> {
  const body = { username, password };
  const login = must(await createClient<paths>({ baseUrl }).POST('/v1/auth/login', { body }));
  const headers = { Authorization: `Bearer ${login.access_token}` };
  return createClient<paths>({ baseUrl, headers });
}

export async function guestIds(api: Api): Promise<string[]> {
  const users: StaffUser[] = [];
  let cursor: string | undefined;
  do {
    const query = { guest: true, limit: 2, cursor };
    const page = must(await api.GET('/v1/admin/users', { params: { query } }));
    users.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);
  return users.map((user) => user.id);
}

/** Mutes whomever the oldest report is about, and closes it. */
export async function upholdOldestReport(api: Api): Promise<string> {
  const [report] = must(await api.GET('/v1/admin/reports')).items;
  must(
    await api.POST('/v1/admin/users/{id}/sanctions', {
      params: { path: { id: report.user.id } },
      body: { kind: 'mute', reason: 'Insults', minutes: 60 },
    }),
  );
  const closed = await api.PUT('/v1/admin/reports/{id}/resolution', {
    params: { path: { id: report.id } },
    body: { status: 'upheld' },
  });
  return must(closed).status;
}

export async function overview(api: Api): Promise<Record<string, unknown>> {
  const query = { phase: 'finished' } as const;
  return {
    tables: must(await api.GET('/v1/admin/tables')).items.map((table) => table.id),
    games: must(await api.GET('/v1/admin/games', { params: { query } })).items.map((it) => it.id),
    hasActivity: must(await api.GET('/v1/admin/activity')).items.length > 0,
    audit: must(await api.GET('/v1/admin/audit')).items.map((entry) => entry.action),
  };
}

/** Fields that have a default may be left out. Compiled, and never run. */
export async function leastInput(api: Api): Promise<void> {
  await api.POST('/v1/tables', { body: { rules: { target: 51 } } });
}

/** Each line must fail to compile, or the types would prove nothing. Never run. */
export async function mistakes(api: Api): Promise<void> {
  // @ts-expect-error: there is no such route
  await api.GET('/v1/admin/nothing');
  // @ts-expect-error: there is no such role
  await api.GET('/v1/admin/users', { params: { query: { role: 'owner' } } });
  // @ts-expect-error: a live table shows no hand
  must(await api.GET('/v1/admin/tables')).items.map((table) => table.hand);
}
