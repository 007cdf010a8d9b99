import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import {
  assertQuadrants,
  avatarOf,
  decode,
  difference,
  fetchAvatar,
  quadrants,
  upload,
} from './support/images.mjs';
import { peakMegabytesOf, residentMegabytes } from './support/memory.mjs';
import { finishGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';
import { head, Wire } from './support/wire.mjs';

const MIB = 2 ** 20;
const MINE = '/v1/me/avatar';
const jpeg = await quadrants().jpeg().toBuffer();
const otherJpeg = await quadrants().negate().jpeg().toBuffer();

const etagOf = async (client) => (await fetchAvatar(client)).headers.etag;
const padded = (length) => Buffer.concat([jpeg], length);

/** As a browser would send it. */
async function form(fields) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.append(name, value);
  const encoded = new Response(data);
  return [Buffer.from(await encoded.arrayBuffer()), encoded.headers.get('content-type')];
}

async function beginUpload(client, length, headers) {
  const wire = await Wire.open(client.server);
  const Authorization = `Bearer ${client.token}`;
  wire.write(head('PUT', MINE, { Authorization, 'Content-Length': length, ...headers }));
  return wire;
}

const sendAll = (wire, bytes) =>
  new Promise((resolve, reject) =>
    wire.tcp.write(bytes, (error) => (error ? reject(error) : resolve())),
  );

describe('avatars', () => {
  const server = useServer();

  async function guestWith(file) {
    const guest = await server.guest();
    await upload(guest, file);
    return guest;
  }

  it('cannot be changed by somebody who is muted', async () => {
    const [user, moderator] = [await server.guest(), await server.staff('moderator')];
    await moderator.post(`/v1/admin/users/${user.id}/sanctions`, { kind: 'mute', reason: 'Rude' });
    await refused(upload(user, jpeg), 'muted', /^Rude$/);
  });

  it('are generated for those who have none: always the same, and unlike the next', async () => {
    const users = await server.guests(4);
    const pictures = await Promise.all(users.map((user) => avatarOf(user)));
    assert.deepEqual([pictures[0].width, pictures[0].height], [256, 256]);
    assert.equal(difference(pictures[0], await avatarOf(users[0], '?format=png')), 0);
    assert.notDeepEqual(pictures[0].at(0, 0), pictures[0].at(128, 128));
    assert.ok(pictures.some((picture) => difference(picture, pictures[0]) > 0));
  });

  it('are served as WebP, or as the same pixels in PNG', async () => {
    const user = await guestWith(jpeg);
    const [webp, png] = [await fetchAvatar(user), await fetchAvatar(user, '?format=png')];
    assert.deepEqual(
      [webp.headers['content-type'], webp.body.slice(8, 12)],
      ['image/webp', 'WEBP'],
    );
    assert.deepEqual([png.headers['content-type'], png.body.slice(1, 4)], ['image/png', 'PNG']);
    assert.ok(difference(await decode(webp.bytes), await decode(png.bytes)) < 1);
    assert.notEqual(webp.headers.etag, png.headers.etag);
    await refused(user.get(`/v1/users/${user.id}/avatar?format=gif`), 'invalid_request', /^format/);
  });

  it('are not sent again to a client that has them', async () => {
    for (const user of [await server.guest(), await guestWith(jpeg)]) {
      const etag = await etagOf(user);
      for (const held of [etag, `W/${etag}`, `"other", ${etag}`, '*']) {
        const { status, headers, bytes } = await fetchAvatar(user, '', { 'if-none-match': held });
        assert.deepEqual(
          [status, bytes.length, headers.etag, headers['cache-control']],
          [304, 0, etag, 'public, max-age=60'],
        );
      }
      const held = { 'if-none-match': etag };
      assert.equal((await fetchAvatar(user, '?format=png', held)).status, 200);
      await upload(user, otherJpeg);
      assert.equal((await fetchAvatar(user, '', held)).status, 200);
    }
  });

  it('have a new address after each change', async () => {
    const user = await server.guest();
    const [first, second] = [await upload(user, otherJpeg), await upload(user, jpeg)];
    assert.notEqual(first.url, second.url);
    assertQuadrants(await decode((await server.anonymous.request('GET', second.url)).bytes));
  });

  it('are not found for a user who does not exist, and that is not cached', async () => {
    const { body, headers } = await fetchAvatar({ server, id: randomUUID() });
    assert.deepEqual([body.code, headers['cache-control']], ['user_not_found', 'no-store']);
  });

  it('are taken whatever the Content-Type, chunked, or in a form', async () => {
    const etag = await etagOf(await guestWith(jpeg));
    const [body, type] = await form({ note: 'x'.repeat(jpeg.length * 2), any: new Blob([jpeg]) });
    const boundary = type.split('=')[1];
    const unnamed = body
      .toString('latin1')
      .replace('; filename="blob"', '')
      .replace(/x{100,}/, '');
    for (const [bytes, headers] of [
      [jpeg, { 'content-type': 'image/png' }],
      [jpeg, { 'content-type': 'application/json' }],
      [jpeg, { 'content-type': 'application/x-www-form-urlencoded' }],
      [jpeg, { 'content-type': type }],
      [jpeg, { 'transfer-encoding': 'chunked' }],
      [body, { 'content-type': type }],
      [body, { 'content-type': 'multipart/form-data' }],
      [Buffer.from(unnamed, 'latin1'), { 'content-type': type }],
      [
        Buffer.concat([Buffer.from('a preamble\r\n'), body]),
        { 'content-type': `Multipart/Form-Data; Boundary="${boundary}"; charset=utf-8` },
      ],
    ]) {
      const user = await server.guest();
      await user.put(MINE, bytes, headers);
      assert.equal(await etagOf(user), etag, JSON.stringify(headers));
    }
  });

  it('are refused in a form that is cut short, empty or endless', async () => {
    const user = await server.guest();
    const [body, type] = await form({ file: new Blob([jpeg]) });
    await refused(upload(user, body.subarray(0, -99), type), 'invalid_request', /cut short/);
    await refused(
      upload(user, ...(await form({ file: new Blob([]) }))),
      'unsupported_image',
      /empty/,
    );
    const endless = await form({ ...Array(65).fill('x') });
    await refused(upload(user, ...endless), 'invalid_request', /64 parts/);
  });

  it('can be removed by their owner, twice over', async () => {
    const user = await server.guest();
    const generated = await etagOf(user);
    await upload(user, jpeg);
    await user.delete(MINE);
    await user.delete(MINE);
    assert.equal(await etagOf(user), generated);
  });

  it('can be removed by staff from those below them, which is audited', async () => {
    const [admin, moderator] = [await server.staff('admin'), await server.staff('moderator')];
    const remove = ({ id }) => moderator.delete(`/v1/admin/users/${id}/avatar`);
    const user = await server.guest();
    const generated = await etagOf(user);
    for (const client of [user, admin]) await upload(client, jpeg);
    await remove(user);
    assert.equal(await etagOf(user), generated);
    await refused(remove(admin), 'forbidden');
    assertQuadrants(await avatarOf(admin));
    await refused(remove({ id: randomUUID() }), 'user_not_found');
    const { items } = await admin.get('/v1/admin/audit?action=adminRemoveAvatar');
    assert.deepEqual(
      items.map(({ input }) => input),
      [{ id: user.id }],
    );
  });

  it('are in the export, and go with the account', async () => {
    const user = await guestWith(jpeg);
    const { avatar } = await user.get('/v1/me/export');
    assert.deepEqual(Buffer.from(avatar.base64, 'base64'), (await fetchAvatar(user)).bytes);
    await user.post('/v1/me/deletion');
    assert.equal((await fetchAvatar(user)).status, 404);
  });

  it('come along with a guest who logs in, unless the account has its own', async () => {
    const member = await server.member();
    for (const file of [jpeg, otherJpeg]) {
      await (await guestWith(file)).post('/v1/auth/login', member.credentials);
      assertQuadrants(await avatarOf(member));
    }
  });

  it('outlast a restart', async () => {
    const user = await guestWith(jpeg);
    await server.stop();
    await server.start();
    assertQuadrants(await avatarOf(user));
  });

  it('are decoded on threads that give way to the tables', async () => {
    await guestWith(jpeg);
    const threads = `/proc/${server.program.child.pid}/task`;
    const niceness = (name) =>
      readdirSync(threads)
        .map((id) => readFileSync(`${threads}/${id}/stat`, 'utf8').split(' '))
        .filter((fields) => fields[1] === `(${name})`)
        .map((fields) => Number(fields[18]));
    assert.ok(Math.max(...niceness('images')) > niceness('loop')[0]);
  });
});

describe('uploads', () => {
  const server = useServer();
  let user;
  before(async () => (user = await server.guest()));

  it('may have 64 MiB and no more, and their memory is given back', async () => {
    await upload(user, jpeg);
    const idle = residentMegabytes(server);
    await upload(user, padded(64 * MIB));
    assert.ok(residentMegabytes(server) < idle + 20);
    const chunked = user.put(MINE, padded(64 * MIB + 1), { 'transfer-encoding': 'chunked' });
    await refused(chunked, 'too_large', /67108864/);
    assertQuadrants(await avatarOf(user));
  });

  it('are refused before their body, for their size or their token', async () => {
    const expect = { Expect: '100-continue' };
    assert.equal((await (await beginUpload(user, 64 * MIB + 1, expect)).reply()).status, 413);
    assert.equal((await (await beginUpload({ server, token: 'x' }, MIB)).reply()).status, 401);
  });

  it('have their refusal reach a client that reads only once it has sent everything', async () => {
    const wire = await beginUpload(user, 65 * MIB);
    wire.tcp.pause();
    await sendAll(wire, padded(65 * MIB));
    wire.tcp.resume();
    assert.equal((await wire.reply()).body.code, 'too_large');
  });

  async function holdUploads(count) {
    const nearlyAll = padded(64 * MIB - 1);
    const wires = await times(count, () => beginUpload(user, 64 * MIB));
    await Promise.all(wires.map((wire) => sendAll(wire, nearlyAll)));
    return wires;
  }

  it('are held only up to 256 MiB in all, while tables play on', async () => {
    let replies;
    const megabytes = await peakMegabytesOf(server, async () => {
      const wires = await holdUploads(6);
      await finishGame(server, { people: 1 });
      for (const wire of wires) wire.write('\0');
      replies = await Promise.all(wires.map((wire) => wire.reply()));
    });
    assert.ok(megabytes < (256 * MIB) / 1e6 + 40, `${megabytes} MB`);
    assert.deepEqual(new Set(replies.map(({ status }) => status)), new Set([200, 503]));
    const { body, headers } = replies.find(({ status }) => status === 503);
    assert.deepEqual([body.code, headers['retry-after']], ['busy', '10']);
  });

  it('leave room for others once they are abandoned', async () => {
    const idle = residentMegabytes(server);
    for (const wire of await holdUploads(4)) wire.drop();
    await until(() => residentMegabytes(server) < idle + 20);
    await upload(user, padded(64 * MIB));
  });
});
