// A way to the server, for all but sockets. While `isDown` nothing gets through. Once `isUpgraded` it
// gives "the next release": the same pages, with every asset under a new name and the old names gone.
// With `isWorkerNew` only the service worker differs. An `engine` is sent in place of the WebAssembly.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { exchange } from '../../api/support/client.mjs';

const ASSET = /(-\w{8})(\.(?:js|css|wasm|svg|png|txt|webmanifest))\b/g;
const RELEASE_NAME = /\b(name:"[0-9a-f]{8})"/;
export const NEXT = '-next.';

export async function frontOf(t, server) {
  const front = { isDown: false, isUpgraded: false, isWorkerNew: false, engine: null };
  async function forward(request, response) {
    const { method, url, headers } = request;
    const { isDown, isUpgraded, isWorkerNew, engine } = front;
    if (isDown) return request.socket.destroy();
    if (engine && url.endsWith('.wasm')) return response.writeHead(engine.status).end(engine.body);
    if (url.startsWith('/assets/') && url.includes(NEXT) !== isUpgraded)
      return response.writeHead(404).end();
    const reply = await exchange(server.url, method, url.replace(NEXT, '.'), {
      payload: `${await buffer(request)}` || undefined,
      headers: { ...headers, 'accept-encoding': 'identity' },
    });
    const isText = /^text|manifest/.test(reply.headers['content-type']);
    const renamed = () =>
      `${reply.bytes}`.replace(ASSET, '$1-next$2').replace(RELEASE_NAME, '$1-next"');
    let body = isUpgraded && isText ? Buffer.from(renamed()) : reply.bytes;
    if (isWorkerNew && url === '/service-worker.js') body = Buffer.from(`${body}// new\n`);
    // Only the service worker may keep anything, so that the test shows what it does.
    const kept = { 'content-length': body.length, 'cache-control': 'no-store' };
    return response.writeHead(reply.status, { ...reply.headers, ...kept }).end(body);
  }
  const listener = createServer((request, response) =>
    forward(request, response).catch(() => response.writeHead(502).end()),
  );
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    listener.close();
    listener.closeAllConnections();
  });
  return Object.assign(front, { url: `http://127.0.0.1:${listener.address().port}` });
}
