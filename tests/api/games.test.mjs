import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import {
  anyAction,
  finishGame,
  inStep,
  isFinished,
  playUntil,
  startGame,
} from './support/play.mjs';
import { objectionTo, refereeGame } from './support/rules.mjs';
import { assertKeptSecrets } from './support/secrecy.mjs';
import { useServer } from './support/server.mjs';

const ways = {
  'the socket': (player, action) => player.act(action),
  REST: ({ client, table, view }, action) =>
    client.at(table, 'actions', { turn: view.turn.number, action }),
};

function assertOffersTheLegalCards({ phase, hand, turn, rules }) {
  if (phase !== 'playing') return;
  const legal = hand.cards.filter((card) => !objectionTo(card, hand, rules.variant));
  assert.deepEqual(turn.legal, legal);
}

async function assertInHistory({ client, view }, record) {
  const [game, ...others] = (await client.get('/v1/me/games')).items;
  assert.deepEqual(others, []);
  assert.deepEqual([game.id, game.you], [record.id, view.you]);
  for (const told of [game, view]) {
    assert.deepEqual([told.score, told.winner], [record.score, record.winner]);
  }
}

describe('whole games', () => {
  const server = useServer();

  for (const [way, act] of Object.entries(ways)) {
    for (const variant of ['lliure', 'obligada']) {
      for (const [company, people] of [
        ['four people', 4],
        ['one person and three bots', 1],
      ]) {
        it(`${company} play ${variant} to 101 over ${way}`, async () => {
          const { table, host, players, spectator } = await startGame(server, {
            people,
            rules: { variant },
          });
          await playUntil(players, isFinished, async (player) => {
            const { number } = player.view.turn;
            assertOffersTheLegalCards(player.view);
            await act(player, anyAction(player.view));
            await player.until(({ turn }) => turn?.number !== number);
          });
          await inStep([...players, spectator]);

          const record = await host.get(`/v1/games/${table.id}`);
          assert.ok(Math.max(...record.score) >= 101);
          refereeGame(record);
          for (const player of players) await assertInHistory(player, record);
          for (const watch of [...players, spectator]) {
            await watch.assertEqualsFreshView();
            assertKeptSecrets(watch.client, record, spectator);
          }
          assert.deepEqual(
            spectator.events('acted').map(({ seat, action, by_bot }) => [seat, action, by_bot]),
            record.hands
              .flatMap(({ calls, tricks }) => [...calls, ...tricks.flat()])
              .map(({ seat, action, card }) => [seat, action ?? card, seat >= people]),
          );
        });
      }
    }
  }

  it('run side by side without mixing', async () => {
    const levels = ['beginner', 'club', 'expert'];
    const play = (bot_level) => finishGame(server, { people: 2, bot_level });
    for (const { table, host, spectator } of await Promise.all([...levels, ...levels].map(play))) {
      const record = await host.get(`/v1/games/${table.id}`);
      refereeGame(record);
      assertKeptSecrets(host, record, spectator);
    }
  });

  it('have a record that strangers may read only if the table was public', async () => {
    const stranger = await server.guest();
    const open = await finishGame(server, { people: 1, visibility: 'public' });
    assert.equal((await stranger.get(`/v1/games/${open.table.id}`)).hands.length, 1);
    const closed = await finishGame(server, { people: 1 });
    await refused(stranger.get(`/v1/games/${closed.table.id}`), 'game_not_found');
    await refused(stranger.get(`/v1/games/${randomUUID()}`), 'game_not_found');
  });
});
