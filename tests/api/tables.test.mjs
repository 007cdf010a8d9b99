import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import {
  finishGame,
  isFinished,
  isMidTrick,
  playUntil,
  seatPeople,
  startGame,
} from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { times } from './support/wait.mjs';

const occupants = ({ seats }) => seats.map(({ user, bot }) => user?.id ?? bot);

describe('tables', () => {
  const server = useServer();

  it('shows the table that has a code, as typed, without seating the caller', async () => {
    const [host, visitor] = await server.guests(2);
    const { id, code } = await host.post('/v1/tables');
    const typed = encodeURIComponent(`${code.slice(0, 3).toLowerCase()} – ${code.slice(3)} `);
    const found = await visitor.get(`/v1/table-codes/${typed}`);
    assert.deepEqual([found.id, found.you, found.players[0].id], [id, null, host.id]);
    assert.equal((await host.get(`/v1/table-codes/${code}`)).you, 0);
    await refused(visitor.get(`/v1/table-codes/${code.slice(1)}`), 'table_not_found');
    await host.post(`/v1/tables/${id}/leave`);
    await refused(visitor.get(`/v1/table-codes/${code}`), 'table_not_found');
  });

  it('finds a finished game by its code if asked: a private one only for its players', async () => {
    const stranger = await server.guest();
    const find = (client, { code }) => client.get(`/v1/table-codes/${code}?finished=true`);
    const closed = await finishGame(server, { people: 1 });
    const found = await find(closed.host, closed.table);
    assert.deepEqual([found.id, found.phase, found.you], [closed.table.id, 'finished', 0]);
    await refused(closed.host.get(`/v1/table-codes/${closed.table.code}`), 'table_not_found');
    await refused(find(stranger, closed.table), 'table_not_found');
    const open = await finishGame(server, { people: 1, visibility: 'public' });
    assert.equal((await find(stranger, open.table)).id, open.table.id);
  });

  it('shows the record of a private game to a spectator who has its code', async () => {
    const [host, visitor] = await server.guests(2);
    const { id, code } = await host.post('/v1/tables');
    const other = await host.post('/v1/tables');
    await host.post(`/v1/tables/${id}/start`);
    assert.equal((await visitor.get(`/v1/games/${id}?code=${code.toLowerCase()}`)).id, id);
    await refused(visitor.get(`/v1/games/${id}`), 'game_not_found');
    await refused(visitor.get(`/v1/games/${id}?code=${other.code}`), 'game_not_found');
  });

  it('lets somebody join a private table by its id only while they are invited', async () => {
    const [host, invitee, stranger] = await server.guests(3);
    const { id } = await host.post('/v1/tables', { visibility: 'private' });
    const join = (client) => client.post('/v1/tables/join', { table: id });
    const invite = () => host.put(`/v1/tables/${id}/invitations/${invitee.id}`);
    await host.delete(`/v1/invitations/${(await invite()).id}`);
    await refused(join(invitee), 'table_not_found');

    await invite();
    await refused(join(stranger), 'table_not_found');
    assert.equal((await join(invitee)).you, 1);
  });

  it('are private, with club bots and the usual rules, unless asked otherwise', async () => {
    const host = await server.guest();
    const table = await host.post('/v1/tables');
    assert.deepEqual([table.visibility, table.bot_level, table.hints], ['private', 'club', true]);
    assert.deepEqual([table.phase, table.you, table.seats[0].host], ['waiting', 0, true]);
    assert.deepEqual(occupants(table), [host.id, null, null, null]);
    assert.deepEqual(table.rules, {
      ...{ variant: 'lliure', target: 101, sant_vicenc: 'always', doubling: '2-4-8' },
      ...{ max_hands: null, max_minutes: null, blind_partner: false, turn_seconds: 30 },
    });
  });

  it('keep every setting that they were asked for', async () => {
    const rules = {
      ...{ variant: 'obligada', target: 51, sant_vicenc: 'never', doubling: '2-3-4' },
      ...{ max_hands: 12, max_minutes: 50, blind_partner: true, turn_seconds: 45 },
    };
    const asked = { visibility: 'public', bot_level: 'expert', hints: false, rules };
    const table = await (await server.guest()).post('/v1/tables', asked);
    assert.deepEqual({ ...table, ...asked }, table);
  });

  it('are joined by a code in any letter case, with spaces or hyphens', async () => {
    const { table } = await seatPeople(server, { people: 1 });
    const { code } = table;
    const typed = [code.toLowerCase(), `${code.slice(0, 3)}-${code.slice(3)}`, [...code].join(' ')];
    for (const [index, guest] of (await server.guests(3)).entries()) {
      const view = await guest.post('/v1/tables/join', { code: typed[index] });
      assert.deepEqual([view.id, view.you], [table.id, index + 1]);
    }
    await refused((await server.guest()).join(table), 'table_full');
  });

  it('are joined by id when public', async () => {
    const { table } = await seatPeople(server, { people: 1, visibility: 'public' });
    const guest = await server.guest();
    assert.equal((await guest.post('/v1/tables/join', { table: table.id })).you, 1);
    await refused(guest.post('/v1/tables/join'), 'invalid_request', /table or code/);
    await refused(guest.join({ code: 'OOOOOO' }), 'table_not_found', /^code/);
  });

  it('when private, look to a stranger as if they did not exist', async () => {
    const { table } = await seatPeople(server, { people: 1 });
    const stranger = await server.guest();
    const socket = await stranger.connect();
    const attempts = [
      (target) => stranger.view(target),
      (target) => stranger.get(`/v1/tables/${target.id}?code=OOOOOO`),
      (target) => stranger.post('/v1/tables/join', { table: target.id }),
      (target) => stranger.at(target, 'start'),
      (target) => stranger.at(target, 'rematch'),
      (target) => stranger.at(target, 'cuts', { cut: 'a' }),
      (target) => stranger.at(target, 'actions', { turn: 1, action: 'oros' }),
      (target) => socket.watch(target),
    ];
    for (const attempt of attempts) {
      const { detail } = await refused(attempt({ id: randomUUID() }), 'table_not_found');
      assert.equal((await refused(attempt(table), 'table_not_found')).detail, detail);
    }
  });

  it('let people choose and change seats until the start', async () => {
    const { table, host } = await seatPeople(server, { people: 1 });
    const guest = await server.guest();
    assert.equal((await guest.join(table, 2)).you, 2);
    await refused(guest.join(table, 0), 'seat_taken');
    const moved = await host.join(table, 3);
    assert.deepEqual(occupants(moved), [null, null, guest.id, host.id]);
    assert.equal(moved.seats[3].host, true);

    await host.at(table, 'start');
    await refused(guest.join(table, 1), 'already_started');
  });

  it('give an account one seat, however often it asks', async () => {
    const { table, host } = await seatPeople(server, { people: 1 });
    const guest = await server.guest();
    await times(6, () => guest.join(table));
    assert.deepEqual(occupants(await host.view(table)), [host.id, guest.id, null, null]);
  });

  it('give each seat to one of those who race for it', async () => {
    const { table } = await seatPeople(server, { people: 1 });
    const body = { code: table.code };
    const join = (guest) => guest.request('POST', '/v1/tables/join', { body });
    const replies = await Promise.all((await server.guests(6)).map(join));
    const outcomes = replies.map((reply) => reply.body.you ?? reply.body.code).sort();
    assert.deepEqual(outcomes, [1, 2, 3, 'table_full', 'table_full', 'table_full']);
  });

  it('are started by their host alone, with bots in the empty seats', async () => {
    const settings = { people: 2, visibility: 'public', bot_level: 'beginner' };
    const { table, host, clients } = await seatPeople(server, settings);
    await refused(clients[1].at(table, 'start'), 'not_host');
    await refused((await server.guest()).at(table, 'start'), 'not_seated');

    const view = await host.at(table, 'start');
    assert.deepEqual(occupants(view), [host.id, clients[1].id, 'beginner', 'beginner']);
    assert.deepEqual([view.phase, view.hand.cards.length], ['declaring', 12]);
    assert.equal((await host.at(table, 'start')).hand.commitment, view.hand.commitment);
  });

  it('pass to another host when theirs leaves', async () => {
    const { table, host, clients } = await seatPeople(server, { people: 2 });
    await host.at(table, 'leave');
    await host.at(table, 'leave');
    assert.deepEqual(occupants(await clients[1].view(table)), [null, clients[1].id, null, null]);
    assert.equal((await clients[1].at(table, 'start')).phase, 'declaring');
  });

  it('play on with a bot when somebody leaves in mid-game', async () => {
    const { table, players } = await startGame(server, { rules: { max_hands: 1 } });
    const leaver = await playUntil(players, isMidTrick);
    const { you } = leaver.view;
    await leaver.client.at(table, 'leave');
    await leaver.until((view) => view.you === null);
    await leaver.assertEqualsFreshView();

    const { view } = await playUntil(players, isFinished);
    assert.equal(occupants(view)[you], 'club');
    assert.deepEqual((await leaver.client.get('/v1/me/games')).items, []);
  });

  it('end when everybody has left', async () => {
    const { table, clients, spectator } = await startGame(server, { people: 2 });
    for (const client of clients) await client.at(table, 'leave');
    const update = await spectator.updateWith('abandoned');
    assert.deepEqual([update.phase, update.turn], ['abandoned', null]);
    await spectator.assertEqualsFreshView();
    await refused(clients[0].join(table), 'table_not_found');
    assert.deepEqual((await clients[0].get('/v1/me/tables')).items, []);
  });

  it('are made once for one Idempotency-Key', async () => {
    const [guest, other] = await server.guests(2);
    const key = { 'idempotency-key': randomUUID() };
    const tables = await times(6, () => guest.post('/v1/tables', { hints: false }, key));
    assert.equal(new Set(tables.map(({ id }) => id)).size, 1);
    assert.equal((await guest.get('/v1/me/tables')).items.length, 1);

    await refused(guest.post('/v1/tables', { hints: true }, key), 'idempotency_key_reused');
    assert.notEqual((await other.post('/v1/tables', { hints: false }, key)).id, tables[0].id);
  });
});
