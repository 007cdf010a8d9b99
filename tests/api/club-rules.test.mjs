import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { at, found } from './support/clubs.mjs';
import { untilFolded } from './support/history.mjs';
import { anyAction, isFinished, playUntil, startGame } from './support/play.mjs';
import { botifarra } from './support/program.mjs';
import { objectionTo, refereeGame } from './support/rules.mjs';
import { useServer } from './support/server.mjs';

const verify = (record) => botifarra(['verify', '-']).finish(JSON.stringify(record));

/** Leads high, so that the next seat often cannot beat it, and makes every carrego that it can. */
function choose({ phase, hand, turn, ...view }) {
  if (phase !== 'playing') return { action: anyAction({ phase, hand, turn, ...view }) };
  const legal = hand.cards.filter((card) => !objectionTo(card, hand, 'obligada', true));
  assert.deepEqual(turn.legal, legal);
  const carrego = legal.find((card) => objectionTo(card, hand, 'obligada'));
  return { action: carrego ?? legal.find((card) => /^(9|1|12)\D/.test(card)) ?? legal[0], carrego };
}

describe('the rules of club regulations', () => {
  const server = useServer();

  it('are shown only when they apply, and keep quick players apart', async () => {
    const [one, other, third] = await server.guests(3);
    const quick = (client, rules) => client.post('/v1/tables/quick', { rules });
    const plain = await quick(one, { variant: 'obligada', carrego: false, extra_hands: null });
    const loading = await quick(other, { variant: 'obligada', carrego: true });
    assert.notEqual(loading.id, plain.id);
    assert.deepEqual(loading.rules, { ...plain.rules, carrego: true });
    assert.equal(Object.keys(plain.rules).length, 8);
    assert.equal((await quick(third, { carrego: true })).rules.carrego, undefined);
    await refused(one.post('/v1/tables', { rules: { fixed_hands: 101 } }), 'invalid_request');
  });

  it('make a journal that a node of 1.0.0 refuses, where it would misplay them', async () => {
    const host = await server.guest();
    const later = [{ variant: 'obligada', carrego: true }, { fixed_hands: 8 }, { extra_hands: 2 }];
    for (const rules of [{ variant: 'obligada' }, ...later]) {
      const table = await host.post('/v1/tables', { rules });
      await host.at(table, 'start');
      const version = `SELECT max(get_byte(entry, 0)) FROM journal WHERE table_id = '${table.id}'`;
      assert.equal(await server.database.query(version), later.includes(rules) ? '2' : '1');
    }
  });

  it("make such a journal at a club's table too, which that node would show to strangers", async () => {
    const founder = await server.member();
    const table = await founder.post(`${at(await found(founder))}/tables`);
    const version = `SELECT get_byte(entry, 0) FROM journal WHERE table_id = '${table.id}' AND seq = 1`;
    assert.equal(await server.database.query(version), '2');
  });

  it('are explained to a learner', async () => {
    const learner = await server.guest();
    const position = { variant: 'obligada', carrego: true, trump: 'oros', trick: ['12e'] };
    const ask = async (hand) => {
      const { legal, reason } = await learner.post('/v1/rules/legal', { ...position, hand });
      return [legal, reason.code];
    };
    assert.deepEqual(await ask(['11e', '4e']), [['11e', '4e'], 'carrego']);
    assert.deepEqual(await ask(['11e', '5e', '4e']), [['4e'], 'lowest']);
  });

  it('hold through a game with carrego and no target, and in its record', async () => {
    const rules = { variant: 'obligada', carrego: true, fixed_hands: 20, extra_hands: 2 };
    const { table, host, players } = await startGame(server, { rules });
    let carregos = 0;
    await playUntil(players, isFinished, async (player) => {
      const { number } = player.view.turn;
      const { action, carrego } = choose(player.view);
      carregos += carrego ? 1 : 0;
      await player.act(action);
      await player.until(({ turn }) => turn?.number !== number);
    });
    await untilFolded(server.database);
    const record = await host.get(`/v1/games/${table.id}`);
    assert.deepEqual(record.rules, { ...record.rules, ...rules, target: 65535, max_hands: 20 });
    refereeGame(record);
    assert.equal((await verify(record)).status, 0);

    const without = await verify({ ...record, rules: { ...record.rules, carrego: false } });
    assert.equal(/was not legal \(must_play_lowest\)/.test(without.stderr), carregos > 0);
    const longer = await verify({ ...record, rules: { ...record.rules, fixed_hands: 50 } });
    assert.match(longer.stderr, /the game had not ended/);
  });
});
