import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { isFinished, playUntil, seatPeople } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { chatAt, chatWith, GENERAL, history, say, texts } from './support/social.mjs';

describe('a table', () => {
  const server = useServer();

  it('can be silent while a hand is in play', async () => {
    const { table, host, clients } = await seatPeople(server, {
      chat: 'between_hands',
      rules: { max_hands: 1 },
    });
    const before = await say(host, chatAt(table), 'Som-hi', 'before');
    await host.at(table, 'start');
    const players = await Promise.all(clients.map((client) => client.watch(table)));
    for (const phase of ['declaring', 'doubling', 'playing']) {
      await playUntil(players, (view) => view.phase === phase);
      await refused(say(host, chatAt(table), 'Tinc la manilla'), 'chat_silenced');
    }
    assert.deepEqual(await say(host, chatAt(table), 'Som-hi', 'before'), before);
    await playUntil(players, isFinished);
    await say(host, chatAt(table), 'Ben jugat');
    assert.deepEqual(texts(await history(host, chatAt(table))), ['Ben jugat', 'Som-hi']);
  });

  it('leaves its players no side door while it is silent', async () => {
    const { table, host, clients } = await seatPeople(server, {
      chat: 'between_hands',
      rules: { max_hands: 1 },
    });
    const [partner, outsider] = [clients[2], await server.guest()];
    const elsewhere = await host.post('/v1/tables');
    const sideDoors = [chatWith(partner), GENERAL, chatAt(elsewhere)];
    await host.at(table, 'start');
    const players = await Promise.all(clients.map((client) => client.watch(table)));
    for (const chat of sideDoors) {
      await refused(say(host, chat, 'Tinc la manilla'), 'chat_silenced', new RegExp(table.id));
    }
    await refused(say(partner, chatWith(host), 'Canta oros'), 'chat_silenced');
    await say(host, chatWith(outsider), 'Ara acabo');
    await say(outsider, chatWith(host), "T'espero");
    await playUntil(players, isFinished);
    for (const chat of sideDoors) await say(host, chat, 'Ben jugat');
  });

  it('does not silence somebody elsewhere who plays with bots alone', async () => {
    const { table, host } = await seatPeople(server, { people: 1, chat: 'between_hands' });
    await host.at(table, 'start');
    await say(host, GENERAL, 'Algú juga?');
    await refused(say(host, chatAt(table), 'Hola'), 'chat_silenced', /this table/);
  });
});
