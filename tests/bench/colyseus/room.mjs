// The baseline: a Colyseus room that has no rules, keeps no state and stores nothing. Whatever
// would cost it more than relaying is off: pings, patches and compression. Its parent drives it.
import { matchMaker, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

const SEATS = 4;

class Table extends Room {
  maxClients = SEATS;

  onCreate() {
    this.setPatchRate(null);
    this.setSeatReservationTime(600);
    this.onMessage('act', (_client, { table, turn, action }) =>
      this.broadcast('update', {
        table,
        seq: turn,
        phase: 'playing',
        events: [{ event: 'acted', seat: turn % SEATS, action, by_bot: false }],
        turn: { number: turn + 1, seat: (turn + 1) % SEATS, deadline: '2026-01-31T18:00:30.000Z' },
      }),
    );
  }
}

/** The address of each seat of a new room. */
async function openTable() {
  const room = await matchMaker.createRoom('table', {});
  const paths = [];
  while (paths.length < SEATS) {
    const { sessionId } = await matchMaker.reserveSeatFor(room, {});
    paths.push(`/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
  }
  return paths;
}

const orders = {
  async open(count) {
    const tables = [];
    while (tables.length < count) tables.push(await openTable());
    return tables;
  },
  collect: () => globalThis.gc(),
};

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('table', Table);
await server.listen(0, '127.0.0.1', 4096);
const reply = (answer) => process.send({ done: true, answer });
process.on('message', async ([order, count]) => reply(await orders[order](count)));
process.on('disconnect', () => process.exit());
reply(transport.server.address().port);
