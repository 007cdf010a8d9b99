import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import {
  anyAction,
  finishGame,
  isFinished,
  isMyTurn,
  playUntil,
  startGame,
} from './support/play.mjs';
import { DECK, objectionTo, refereeGame } from './support/rules.mjs';
import { useServer } from './support/server.mjs';
import { times } from './support/wait.mjs';

const overRest = ({ client, table, view }, action, turn = view.turn.number) =>
  client.at(table, 'actions', { turn, action });
const overSocket = (player, action, turn) => player.act(action, turn);

/** Makes the calls in order, and returns the seat that made each, counted from the dealer. */
async function call(players, actions) {
  const seats = [];
  for (const action of actions) {
    const player = await playUntil(players, isMyTurn);
    seats.push((player.view.you - player.view.hand.dealer + 4) % 4);
    await player.act(action);
  }
  return seats;
}

describe('actions', () => {
  const server = useServer();

  it('pass the declaration and the three doubles round the table', async () => {
    const { table, host, players } = await startGame(server, { rules: { max_hands: 1 } });
    const calls = ['delegate', 'botifarra', 'pass', 'contro', 'recontro', 'pass', 'sant_vicenc'];
    assert.deepEqual(await call(players, calls), [0, 2, 3, 1, 2, 3, 1]);

    const { view } = await playUntil(players, isMyTurn);
    assert.deepEqual(
      [view.phase, view.hand.trump, view.hand.multiplier],
      ['playing', 'botifarra', 16],
    );
    assert.deepEqual(
      [view.hand.declarer, view.you],
      [2, 1].map((n) => (view.hand.dealer + n) % 4),
    );
    await playUntil(players, isFinished);
    refereeGame(await host.get(`/v1/games/${table.id}`));
  });

  for (const [rules, calls, multiplier] of [
    [{ sant_vicenc: 'never' }, ['oros', 'contro', 'recontro'], 4],
    [{ sant_vicenc: 'suits_only' }, ['botifarra', 'contro', 'recontro'], 8],
    [{ doubling: '2-3-4' }, ['copes', 'contro', 'recontro', 'sant_vicenc'], 4],
  ]) {
    it(`end the doubling at ${multiplier} under ${JSON.stringify(rules)}`, async () => {
      const { players } = await startGame(server, { rules });
      await call(players, calls);
      const { view } = await playUntil(players, isMyTurn);
      assert.deepEqual([view.phase, view.hand.multiplier], ['playing', multiplier]);
    });
  }

  for (const [way, act] of Object.entries({ REST: overRest, 'the socket': overSocket })) {
    describe(`over ${way}`, () => {
      it('are refused with the rule that they break, and change nothing', async () => {
        const { players } = await startGame(server, {
          rules: { variant: 'obligada', target: 301 },
        });
        const unseen = new Set([
          'not_in_hand',
          'must_follow_suit',
          'must_beat',
          'must_play_lowest',
        ]);
        await playUntil(
          players,
          () => unseen.size === 0,
          async (player) => {
            const { phase, hand } = player.view;
            for (const card of phase === 'playing' ? DECK : []) {
              const reason = objectionTo(card, hand, 'obligada');
              if (!unseen.delete(reason)) continue;
              assert.equal(
                (await refused(act(player, card), 'illegal_action', /^action/)).reason,
                reason,
              );
              assert.deepEqual((await player.client.view(player.table)).hand, hand);
            }
            await player.act(anyAction(player.view));
          },
        );
      });

      it('are refused when they are not among the calls on offer', async () => {
        const { players } = await startGame(server);
        await call(players, ['delegate']);
        const partner = await playUntil(players, isMyTurn);
        for (const action of ['delegate', 'pass', 'contro', partner.view.hand.cards[0]]) {
          assert.equal(
            (await refused(act(partner, action), 'illegal_action')).reason,
            'not_offered',
          );
        }
      });

      it('are refused out of turn, for a turn to come, and from a spectator', async () => {
        const { table, host, players, spectator } = await startGame(server, {
          visibility: 'public',
        });
        const dealer = await playUntil(players, isMyTurn);
        for (const other of players.filter((player) => player !== dealer)) {
          await refused(act(other, 'oros'), 'not_your_turn');
        }
        for (const turn of [2, 65537, 2 ** 31 - 1])
          await refused(act(dealer, 'oros', turn), 'not_your_turn');
        await refused(act(spectator, 'oros'), 'not_seated');
        assert.equal((await host.view(table)).turn.number, 1);
      });

      it('may be sent again, but not changed', async () => {
        const { table, host, players } = await startGame(server);
        const dealer = await playUntil(players, isMyTurn);
        await times(5, () => act(dealer, 'oros', 1));
        await dealer.until(({ hand }) => hand.trump);
        await call(players, ['pass', 'pass']);

        await act(dealer, 'oros', 1);
        await refused(act(dealer, 'copes', 1), 'stale_turn');
        await refused(
          act(
            players.find((player) => player !== dealer),
            'oros',
            1,
          ),
          'stale_turn',
        );
        assert.equal((await host.view(table)).turn.number, 4);
      });

      it('end with the game, though its last may be sent again', async () => {
        const { players, spectator } = await finishGame(server);
        const acted = spectator.events('acted');
        const { seat, action } = acted.at(-1);
        await act(players[seat], action, acted.length);
        await refused(act(players[seat], action, acted.length + 1), 'table_ended');
      });
    });
  }

  it('cannot name a seat to act for', async () => {
    const { table, players } = await startGame(server);
    const { you: seat } = (await playUntil(players, isMyTurn)).view;
    const { client, socket } = players[(seat + 1) % 4];
    const body = { turn: 1, action: 'oros', seat };
    await refused(client.at(table, 'actions', body), 'invalid_request', /^seat/);
    await refused(
      socket.ask({ type: 'act', table: table.id, ...body }),
      'invalid_request',
      /^seat/,
    );
  });

  it('take one of several that race for a turn', async () => {
    const { players } = await startGame(server);
    const dealer = await playUntil(players, isMyTurn);
    const suits = ['oros', 'copes', 'espases', 'bastos'];
    const race = suits.map((suit, index) => (index % 2 ? overRest : overSocket)(dealer, suit, 1));
    const outcomes = (await Promise.allSettled(race)).map(({ reason }) => reason?.problem.code);
    const { trump } = (await dealer.until((view) => view.hand.trump)).hand;
    assert.deepEqual(
      outcomes,
      suits.map((suit) => (suit === trump ? undefined : 'stale_turn')),
    );
  });
});
