import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  anyAction,
  inStep,
  isFinished,
  isMidTrick,
  isMyTurn,
  playUntil,
  seatPeople,
  startGame,
} from './support/play.mjs';
import { assertKeptSecrets, cardsIn } from './support/secrecy.mjs';
import { newServer, useServer } from './support/server.mjs';
import { Watch } from './support/watch.mjs';

const assertFresh = (watches) => Promise.all(watches.map((watch) => watch.assertEqualsFreshView()));

describe('views', () => {
  const server = useServer();

  it('follow from a snapshot and its updates at every step, for each seat and a spectator', async () => {
    const rules = { max_hands: 2, blind_partner: true };
    const { table, host, players, spectator } = await startGame(server, { rules });
    const watches = [...players, spectator];
    await playUntil(players, isFinished, async (player) => {
      await assertFresh(watches);
      await player.client.at(table, 'cuts', { cut: `tall ${player.view.hand.number}` });
      await player.act(anyAction(player.view));
    });
    await assertFresh(watches);

    const record = await host.get(`/v1/games/${table.id}`);
    for (const { client } of watches) assertKeptSecrets(client, record, spectator);
  });

  it('follow from updates while people come, move and go', async () => {
    const { table, host } = await seatPeople(server, { people: 1, visibility: 'public' });
    const guest = await server.guest();
    const watches = [await host.watch(table), await guest.watch(table)];
    for (const change of [
      () => guest.join(table),
      () => guest.at(table, 'cuts', { cut: 'a' }),
      () => guest.join(table, 3),
      () => host.join(table, 2),
      () => host.at(table, 'leave'),
      () => guest.at(table, 'start'),
      () => host.join(table),
      () => guest.at(table, 'leave'),
      () => host.at(table, 'leave'),
    ]) {
      await change();
      await assertFresh(watches);
    }
    assert.equal(watches[0].view.phase, 'abandoned');
  });

  it('show the result between hands', async (t) => {
    const unhurried = await newServer(t, { PACE_MS: 60000 }).start();
    const { players, spectator } = await startGame(unhurried);
    const { view } = await playUntil(players, ({ phase }) => phase === 'between_hands');
    assert.deepEqual([view.turn, view.score], [null, view.hand.result.scored]);
    await assertFresh([...players, spectator]);
  });

  it('hide the cards of a blind partner until the dealer has spoken', async () => {
    const { players, spectator } = await startGame(server, { rules: { blind_partner: true } });
    const dealer = await playUntil(players, isMyTurn);
    const partner = players[(dealer.view.you + 2) % 4];
    await partner.client.watch(partner.table);
    await partner.assertEqualsFreshView();
    assert.deepEqual(cardsIn(partner.client.received), []);

    await dealer.act('delegate');
    await inStep([...players, spectator]);
    assert.equal(partner.view.hand.cards.length, 12);
    for (const watch of [...players, spectator]) {
      assert.equal(watch.events('cards_shown').length, watch === partner ? 1 : 0);
    }
  });

  it('give a spectator no hand and no legal actions', async () => {
    const { table, players } = await startGame(server, { visibility: 'public' });
    await playUntil(players, isMidTrick);
    const { view } = await (await server.guest()).watch(table);
    assert.deepEqual([view.you, view.hand.cards, view.turn.legal], [null, [], undefined]);
    assert.ok(view.hand.trick.length > 0);
  });

  it('leave the hand in play out of the record and the lists', async () => {
    const { table, host, players } = await startGame(server, { visibility: 'public' });
    await playUntil(players, isMidTrick);
    assert.deepEqual((await host.get(`/v1/games/${table.id}`)).hands, []);
    for (const path of [`/v1/games/${table.id}`, '/v1/me/tables', '/v1/tables?status=started']) {
      const body = await host.get(path);
      assert.deepEqual(cardsIn(body), []);
      assert.doesNotMatch(JSON.stringify(body), /[0-9a-f]{64}/);
    }
  });

  describe('caught up with since', () => {
    it('get the very updates that were missed, and no snapshot', async () => {
      const { table, players, spectator } = await startGame(server, {
        rules: { blind_partner: true },
      });
      await playUntil(players, isMidTrick);
      await inStep([...players, spectator]);
      for (const { client, views, updates } of [...players, spectator]) {
        const late = Object.assign(new Watch(client, table), { view: views[0] });
        await late.reconnect();
        assert.deepEqual(late.updates, updates);
        assert.ok(!late.socket.frames.some(({ type }) => type === 'snapshot'));
      }
    });

    it("show a newcomer nothing of the seat's past", async () => {
      const { table, players, spectator } = await startGame(server, { people: 3 });
      await playUntil(players, isMidTrick);
      const newcomer = await server.guest();
      await newcomer.join(table);
      const late = Object.assign(new Watch(newcomer, table), { view: spectator.views[0] });
      await late.reconnect();
      assert.deepEqual(late.events('dealt')[0].cards, []);
      assert.ok(late.updates.every(({ turn }) => !turn?.legal));
    });

    it('get nothing when nothing was missed', async () => {
      const { spectator } = await startGame(server);
      await spectator.reconnect();
      assert.deepEqual(
        spectator.socket.frames.map(({ type }) => type),
        ['ready', 'ok'],
      );
    });

    it('get a snapshot when too much was missed, or the number is not one of theirs', async () => {
      const { table, players, spectator } = await startGame(server, { rules: { target: 301 } });
      const { view } = await playUntil(players, ({ hand }) => hand.number === 4);
      for (const since of [0, 1, view.seq + 1]) {
        const late = await spectator.client.watch(table, { since, code: table.code });
        assert.deepEqual([late.view.seq, late.updates], [view.seq, []]);
      }
    });
  });
});
