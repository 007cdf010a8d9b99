// A client that asks for something, and leaves the reply's body unread for as long as it likes.
import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Resolves once the headers have come. `read()` takes the rest, and rejects if it is cut short. */
export async function askWithoutReading(client, path, localAddress) {
  const headers = { authorization: `Bearer ${client.token}` };
  const request = http.get(client.server.url + path, { headers, localAddress, agent: false });
  const drop = () => request.destroy();
  client.server.connections.add({ drop });
  const [response] = await once(request, 'response');
  request.on('error', () => {});
  response.on('error', () => {});
  return {
    status: response.statusCode,
    headers: response.headers,
    read: async () => JSON.parse(await buffer(response)),
    isClosed: () => request.socket.destroyed,
    drop,
  };
}
