import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Client, refused } from './support/client.mjs';
import { useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

describe('a registered account with no password', () => {
  const server = useServer({ IDLE_GUEST_DAYS: 30 });
  const query = (sql) => server.database.query(sql);
  const update = ({ id }, change) => query(`UPDATE users SET ${change} WHERE id = '${id}'`);
  const exists = async ({ id }) => Boolean(await query(`SELECT 1 FROM users WHERE id = '${id}'`));

  /** By each of the two ways of coming to be one. */
  async function twoWithNoPassword() {
    const [member, guest] = [await server.member(), await server.guest()];
    await update(member, 'password_hash = NULL');
    await update(guest, "kind = 'registered'");
    return [member, guest];
  }

  it('is shown as registered, and may rank and hold a role', async () => {
    const admin = await server.staff();
    for (const user of await twoWithNoPassword()) {
      assert.equal((await user.get('/v1/me')).guest, false);
      assert.equal((await admin.get(`/v1/users/${user.id}/profile`)).guest, false);
      const { items } = await admin.get('/v1/admin/users?guest=false');
      assert.equal(items.find(({ id }) => id === user.id).guest, false);
      assert.equal(await query(`SELECT daily_may_rank('${user.id}')`), 't');
      await admin.put(`/v1/admin/users/${user.id}/role`, { role: 'moderator' });
    }
  });

  it('is not merged, taken over or deleted as a guest can be', async () => {
    const { credentials } = await server.member();
    for (const user of await twoWithNoPassword()) {
      const { refresh_token } = user.login;
      assert.equal((await user.post('/v1/auth/login', credentials)).merged_guest, undefined);
      const body = { username: 'Un Altre', password: 'vuit lletres' };
      await refused(user.post('/v1/auth/register', body), 'already_registered');
      await refused(user.post('/v1/me/deletion'), 'wrong_password', /has none/);
      const deletion = server.anonymous.post('/v1/account/deletion', { refresh_token });
      await refused(deletion, 'invalid_refresh_token');
      assert.ok(await exists(user));
    }
  });

  it('is opened by no password, and gets one with a recovery code', async () => {
    const [{ credentials, login }] = await twoWithNoPassword();
    for (const password of ['', credentials.password])
      await refused(server.logIn({ ...credentials, password }), 'invalid_credentials');
    const body = { code: login.recovery_code, new_password: credentials.password };
    await new Client(server).post('/v1/auth/password-reset', body);
    assert.equal((await server.logIn(credentials)).id, login.user.id);
  });

  it('is never purged, by this version or by a node of 1.0.0', async () => {
    const [users, guest] = [await twoWithNoPassword(), await server.guest()];
    for (const user of [...users, guest]) {
      await user.post('/v1/auth/logout');
      await update(user, "created_at = now() - interval '90 days'");
    }
    const guestsTo1_0_0 = await query('SELECT id FROM users WHERE password_hash IS NULL');
    assert.equal(guestsTo1_0_0, guest.id);
    await server.stop();
    await server.start();
    await until(async () => !(await exists(guest)));
    assert.deepEqual(await Promise.all(users.map(exists)), [true, true]);
  });
});
