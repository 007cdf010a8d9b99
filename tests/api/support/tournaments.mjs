// A championship as its organiser runs it, and scripts that play an online one.
import { anyAction, isFinished, isMyTurn } from './play.mjs';
import { times, until } from './wait.mjs';

export const CSV = { 'content-type': 'text/csv' };
export const namesOf = ({ players }) => players.map(({ name }) => name);
export const isBye = ({ pairs }) => pairs[1] === null;

export class Championship {
  /** In order of entry. */
  pairs = [];

  constructor(organiser, { id }) {
    Object.assign(this, { organiser, id, path: `/v1/tournaments/${id}` });
  }

  static async create(organiser, settings) {
    const usual = {
      name: 'Festa major',
      venue: 'cafe',
      ...(!settings?.preset && { format: 'swiss' }),
    };
    return new this(organiser, await organiser.post('/v1/tournaments', { ...usual, ...settings }));
  }

  /** At a café, with that many pairs. */
  static async of(server, count, settings) {
    const championship = await this.create(await server.guest(), settings);
    const team = (n) => (settings?.preset === 'league' ? `Colla ${n},Pau ${n},Rosa ${n},` : '');
    const rows = Array.from(
      { length: count },
      (_, n) => `${team(n + 1)}Joan ${n + 1},Anna ${n + 1}\n`,
    );
    await championship.import(rows.join(''));
    championship.pairs = await championship.list('pairs');
    return championship;
  }

  /** Online, with that many pairs of new guests. Each pair also has their `clients`. */
  static async online(server, count, { rules, ...settings } = {}) {
    const championship = await this.create(await server.guest(), {
      venue: 'online',
      rules: { max_hands: 1, turn_seconds: 3600, ...rules },
      ...settings,
    });
    for (const clients of await times(count, () => server.guests(2)))
      await championship.enter(clients);
    return championship;
  }

  async enter(clients) {
    const players = clients.map(({ id }) => ({ user: id }));
    const { id } = await clients[0].post(`${this.path}/pairs`, { players });
    let pair;
    for (const client of clients) pair = await client.put(`${this.path}/pairs/${id}/acceptance`);
    this.pairs.push({ ...pair, clients });
  }

  get(route = '') {
    return this.organiser.get(this.path + route);
  }

  async list(route) {
    return (await this.get(`/${route}${route.includes('?') ? '&' : '?'}limit=2048`)).items;
  }

  import(body, query = '') {
    return this.organiser.post(`${this.path}/pairs/import${query}`, body, CSV);
  }

  async add(...names) {
    const pair = await this.organiser.post(`${this.path}/pairs`, {
      players: names.map((name) => ({ name })),
    });
    this.pairs.push(pair);
    return pair;
  }

  change(pair, fields) {
    return this.organiser.patch(`${this.path}/pairs/${pair.id ?? pair}`, fields);
  }

  pair(number, options) {
    return this.organiser.put(`${this.path}/rounds/${number}`, options);
  }

  undo(number) {
    return this.organiser.delete(`${this.path}/rounds/${number}`);
  }

  meet(number, pairs, fields) {
    const ids = pairs.map((pair) => pair.id ?? pair);
    return this.organiser.put(`${this.path}/rounds/${number}/meeting`, { pairs: ids, ...fields });
  }

  /** `result` is a score, or a whole body. */
  result(match, result) {
    const body = Array.isArray(result) ? { score: result } : result;
    return this.organiser.put(`${this.path}/matches/${match.id}/result`, body);
  }

  numberOf(id) {
    return this.pairs.find((pair) => pair.id === id)?.number ?? null;
  }

  /** The clients at a match's table, by seat. */
  seatsOf({ pairs }) {
    const [first, second] = pairs.map((id) => this.pairs.find((pair) => pair.id === id).clients);
    return [first[0], second[0], first[1], second[1]];
  }

  /** Pairs a round and enters its results. By default whoever entered first wins. */
  async play(number, resultOf = (a, b) => (a < b ? [101, 50] : [50, 101])) {
    const round = await this.pair(number);
    for (const match of round.matches.filter(({ outcome }) => outcome === 'pending'))
      await this.result(match, resultOf(...match.pairs.map((id) => this.numberOf(id))));
    return round;
  }

  async playToEnd(resultOf) {
    for (let now; (now = await this.get()).status !== 'finished';)
      await this.play(now.rounds_paired + 1, resultOf);
  }

  async standingOf(pair) {
    return (await this.list('standings')).find((row) => row.pair === (pair.id ?? pair));
  }

  /** Resolves to the match once `condition` holds of it. */
  untilMatch({ id }, condition = ({ outcome }) => outcome !== 'pending') {
    return until(async () => {
      const match = await this.get(`/matches/${id}`);
      return condition(match) && match;
    });
  }
}

/** Plays one seat of a table to its end, and resolves to the last view. */
export async function playSeat(watch) {
  for (;;) {
    await watch.until((view) => isMyTurn(view) || isFinished(view));
    if (isFinished(watch.view)) return watch.view;
    await watch.act(anyAction(watch.view));
  }
}

export async function playTable(clients, id) {
  const watches = await Promise.all(clients.map((client) => client.watch({ id })));
  return (await Promise.all(watches.map(playSeat)))[0];
}
