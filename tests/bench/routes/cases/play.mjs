// The tags tables, seeks and coach, and the frames.
import { whenReviewed } from '../../../api/support/reviews.mjs';
import { anyAction } from '../../../api/support/play.mjs';
import { until } from '../../../api/support/wait.mjs';
import { finishedGame, gameUnderWay, idOfKept, variants, waitingTable } from '../things.mjs';

const CUT = '5f2c9a71d04be863';
const leave = (me, { id }) => me.ask('leaveTable', { id });
const leaveAsked = (me, _, { id, table }) => leave(me, { id: id ?? table });
const newTable = async (me) => ({ id: (await waitingTable(me)).id });

/** The others play until it is the person's turn. Gives the table's `id`, and a move. */
async function myTurn(me) {
  const table = await me.kept(gameUnderWay);
  // A whole run takes longer than the guests' tokens last.
  for (const guest of table.clients.slice(1)) await guest.refresh();
  for (;;) {
    const { turn } = await until(async () => {
      const view = await me.view(table);
      return view.turn && view;
    });
    const player = table.clients[turn.seat];
    const body = { turn: turn.number, action: anyAction(await player.view(table)) };
    if (player === me) return { id: table.id, body };
    await player.at(table, 'actions', body);
  }
}

/** A table of the person's at which a guest sits too. */
async function withGuest(me) {
  const [table, guest] = [await waitingTable(me), await me.server.guest()];
  await guest.join(table);
  return { id: table.id, user_id: guest.id };
}

const tables = {
  listTables: [
    { args: { status: 'waiting' }, empty: true },
    // With few games, their blocks hide all the others' tables.
    ...variants({ started: { status: 'started' } }, { first: (me) => me.kept(gameUnderWay) }),
  ],
  createTable: { undo: leave },
  quickPlay: { undo: leave },
  joinTable: {
    args: async (me) => ({
      body: { code: (await (await me.server.guest()).post('/v1/tables')).code },
    }),
    undo: leave,
  },
  findTable: [
    { args: async (me) => ({ code: (await me.kept(waitingTable)).code }) },
    {
      name: 'finished',
      args: async (me) => ({ code: (await me.kept(finishedGame)).code, finished: true }),
    },
  ],
  getTable: { args: idOfKept(gameUnderWay) },
  startTable: { args: newTable, undo: leaveAsked },
  act: { args: myTurn },
  cut: { args: newTable, undo: leaveAsked },
  leaveTable: { args: newTable },
  swapSeats: { args: async (me) => ({ id: (await withGuest(me)).id }), undo: leaveAsked },
  removePlayer: { args: withGuest, undo: leaveAsked },
  getRematch: { args: idOfKept(finishedGame) },
  rematch: { args: idOfKept(finishedGame), undo: leave },
  listMyTables: {},
};

const seeks = {
  putMySeek: { undo: 'deleteMySeek' },
  getMySeek: { first: 'putMySeek', undo: 'deleteMySeek' },
  deleteMySeek: { first: 'putMySeek' },
  getSeeks: {},
};

const firstHand = (more) => idOfKept(finishedGame, { number: 1, ...more });
const untilReviewed = (me, _, { id }) => whenReviewed(me, `/v1/games/${id}/hands/1/review`);

async function review(me) {
  const args = await firstHand()(me);
  await untilReviewed(me, await me.ask('requestReview', args), args);
}

const coach = {
  adviseDeclaration: { only: 'newcomer' },
  getHint: { args: async (me) => ({ id: (await myTurn(me)).id }) },
  requestReview: {
    args: firstHand(),
    first: (me, { id }) => me.sql(`DELETE FROM reviews WHERE table_id = '${id}'`),
    undo: untilReviewed,
  },
  getReview: { args: firstHand(), first: (me) => me.kept(review) },
  getDecision: { args: firstHand({ decision: 8 }) },
  getMyMistakes: {},
};

const connected = async (me) => ({ socket: await me.connect() });
const hangUp = (_, __, { socket }) => socket.drop();

async function watching(me, { id }) {
  const { socket } = await me.watch({ id });
  return { socket, table: id };
}

const frames = {
  auth: { args: async (me) => ({ socket: await me.open(), token: me.token }), budget: 'read' },
  watch: {
    args: async (me) => ({ ...(await connected(me)), table: (await me.kept(gameUnderWay)).id }),
    budget: 'read',
  },
  unwatch: { args: async (me) => watching(me, await me.kept(gameUnderWay)), budget: 'read' },
  act: {
    args: (me) =>
      myTurn(me).then(async (turn) => ({ ...(await watching(me, turn)), ...turn.body })),
  },
  cut: {
    args: async (me) => ({ ...(await watching(me, await newTable(me))), cut: CUT }),
    undo: (...given) => (hangUp(...given), leaveAsked(...given)),
  },
  ping: { args: connected, budget: 'read' },
  watch_chat: { args: connected, budget: 'read' },
  unwatch_chat: {
    args: connected,
    first: (_, { socket }) => socket.ask({ type: 'watch_chat' }),
    budget: 'read',
  },
  visibility: {
    args: async (me) => ({ ...(await connected(me)), visible: false }),
    budget: 'read',
  },
};

export const cases = {
  ...tables,
  ...seeks,
  ...coach,
  ...Object.fromEntries(
    Object.entries(frames).map(([type, one]) => [`frame:${type}`, { undo: hangUp, ...one }]),
  ),
};
