// That the load generator still plays real games, and counts them truly. Nothing here is timed.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Players } from './generators.mjs';
import { Botifarra, withServers } from './servers.mjs';

const TABLES = 8;
const MOVES = 60 * TABLES;

async function turnsTaken(server, tables) {
  let turns = 0;
  for (const { id, seats } of tables) {
    const headers = { authorization: `Bearer ${seats[0].token}` };
    const { turn } = await (await fetch(`${server.url}/v1/tables/${id}`, { headers })).json();
    turns += turn ? turn.number - 1 : NaN;
  }
  return turns;
}

it('counts each move once, through a restart', () =>
  withServers([new Botifarra({ PACE_MS: 0 })], async (server) => {
    const tables = await server.openTables(TABLES);
    const players = await Players.seat(server, tables);
    try {
      players.play(0);
      await players.until(() => players.moves >= MOVES);
      await players.throughRestart(server);
      await players.rest();
      // A table that is between hands deals by itself in a moment.
      await players.until(async () => !Number.isNaN(await turnsTaken(server, tables)));
      assert.equal(players.moves, await turnsTaken(server, tables));
    } finally {
      await players.leave();
    }
  }));
