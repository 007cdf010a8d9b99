// Games that are really played and folded, for the seed to copy.
import { randomBytes } from 'node:crypto';
import { untilFolded } from '../../api/support/history.mjs';
import { anyAction, isFinished, playUntil, startGame } from '../../api/support/play.mjs';
import { times } from '../../api/support/wait.mjs';

const SAMPLES = 8;

/** To 101, with every person cutting every deal but the first. */
async function playSample(server, number) {
  const people = number % 2 ? 4 : 1;
  const variant = number % 8 < 2 ? 'obligada' : 'lliure';
  const { table, host, players, spectator } = await startGame(server, {
    people,
    rules: { variant },
  });
  spectator.socket.drop();
  await playUntil(players, isFinished, async (player) => {
    const { next_cuts, you } = player.view;
    if (!next_cuts[you]) {
      await player.client.at(table, 'cuts', { cut: randomBytes(16).toString('hex') });
    }
    await player.act(anyAction(player.view));
  });
  for (const { socket } of players) socket.drop();
  const { hands } = await host.get(`/v1/games/${table.id}`);
  return `(${number}, '${table.id}'::uuid, ${hands.length})`;
}

/** Half are of four people, and half of one person and three bots. Gives their rows as JSON. */
export async function playSamples(server) {
  const played = await times(SAMPLES, (number) => playSample(server, number));
  await untilFolded(server.database);
  const rows = await server.database.query(`
    SELECT json_agg(sample) FROM (
      SELECT number, hands, t.rules, t.score, t.winner, a.seq, a.folded,
             people_at(t.id) AS people,
             ARRAY(SELECT traits FROM table_seats WHERE table_id = t.id ORDER BY seat) AS traits
      FROM (VALUES ${played}) AS played (number, id, hands)
      JOIN tables t USING (id) JOIN archives a ON a.table_id = t.id) AS sample`);
  return JSON.parse(rows);
}
