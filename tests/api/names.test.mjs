// Names that would pass for somebody else's.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { useServer } from './support/server.mjs';
import { times } from './support/wait.mjs';

const rename = (client, username) => client.patch('/v1/me', { username });

describe('a name', () => {
  const server = useServer();

  it('is refused as the twin of one that is taken, either way round', async () => {
    const [owner, other] = await server.guests(2);
    for (const [name, twin] of [
      ['Paula', 'PauIa'],
      ['Paula', 'Pau1a'],
      ['Roser', 'R0ser'],
      ['Maria', 'MARlA'],
      ['Maria', 'Mar1a'],
      ['Ivan', 'lvan'],
      ['Marta', 'rnarta'],
      ['Walter', 'VValter'],
      ['Oriol 10', '0rioI lO'],
      ['Pol', '\u0420\u043e\u0406'],
    ]) {
      await rename(owner, name);
      await refused(rename(other, twin), 'username_too_similar', /^username: .*looks like/);
      await rename(owner, twin);
      await refused(rename(other, name), 'username_too_similar');
    }
    await server.member('Eulàlia');
    await refused(server.member('EuIàlia'), 'username_too_similar');
    await refused(server.member('EULÀLIA'), 'username_taken');
  });

  it('is allowed where an i and an l can be told apart, and cannot then become a twin', async () => {
    const [owner, other] = await server.guests(2);
    for (const [name, different] of [
      ['Laia', 'Lala'],
      ['MARIA', 'Marla'],
      ['Paula', 'PAUIA'],
    ]) {
      await rename(owner, name);
      assert.equal((await rename(other, different)).username, different);
    }
    await refused(rename(other, 'PauIa'), 'username_too_similar');
  });

  it('goes to only one of the twins who ask at once', async () => {
    const guests = await server.guests(4);
    for (let round = 2; round < 10; round++) {
      const replies = await times(4, (n) => {
        const username = `${['Lola', 'L0la', 'LoIa', 'L01a'][n]} ${round}`;
        return guests[n].request('PATCH', '/v1/me', { body: { username } });
      });
      assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409, 409, 409]);
    }
  });

  it("is refused if it reads as staff's, unless it is", async () => {
    const guest = await server.guest();
    for (const name of [
      ...['Administrador', 'administradora', 'ADMlN', 'Àdmin', 'Adm1n_2', 'a.d.m.i.n', 'Adrnin'],
      ...['Joan Admin', 'adminjoan', 'JoanStaff', 'M0derador', 'La Moderació', 'Mod Pere'],
      ...['Botifarra', 'Equip de Botifarra', 'Suport2', 'SISTEMA', 'Botifarra oficial'],
    ]) {
      await refused(rename(guest, name), 'invalid_username', /staff/);
    }
    await refused(server.member('Administrador'), 'invalid_username', /staff/);
    for (const name of ['Badminton', 'Modest', 'Moderat', 'Stafford', 'Rei de la Botifarra'])
      assert.equal((await rename(guest, name)).username, name);
    assert.equal(
      (await rename(await server.staff('moderator'), 'Moderador')).username,
      'Moderador',
    );
  });
});
