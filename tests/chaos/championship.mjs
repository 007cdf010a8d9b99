// A party of pairs who play one automatic online championship after another.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SocketDevice } from './socket-device.mjs';

const ROUNDS = 2;
const POLL_MS = 300;

const once = () => ({ 'idempotency-key': randomUUID() });

async function untilState(person, path, condition) {
  while (!condition(await person.get(path))) await sleep(POLL_MS);
}

async function enter(path, partners) {
  const players = partners.map(({ id }) => ({ user: id }));
  const { id } = await partners[0].post(`${path}/pairs`, { players }, once());
  await partners[1].call('PUT', `${path}/pairs/${id}/acceptance`);
  return partners.map((person) => ({ person, pair: id }));
}

async function playRounds(path, { person, pair }) {
  for (let number = 1; number <= ROUNDS; number++) {
    await untilState(person, path, (now) => now.rounds_paired >= number);
    const { matches } = await person.get(`${path}/rounds/${number}`);
    const { table } = matches.find(({ pairs }) => pairs.includes(pair));
    await new SocketDevice(person, { id: table }).play();
  }
}

export async function championship(people, crowd) {
  const [organiser] = people;
  const settings = {
    name: 'Tempesta',
    format: 'swiss',
    venue: 'online',
    rounds: ROUNDS,
    rules: { max_hands: 1, turn_seconds: 3600 },
    automatic: true,
    break_seconds: 0,
  };
  do {
    const { id } = await organiser.post('/v1/tournaments', settings, once());
    const path = `/v1/tournaments/${id}`;
    crowd.championships.push({ path, organiser });
    const players = [];
    for (let first = 0; first < people.length; first += 2)
      players.push(...(await enter(path, people.slice(first, first + 2))));
    await organiser.call('PATCH', path, { starts_at: new Date().toISOString() });
    await Promise.all(players.map((player) => playRounds(path, player)));
    await untilState(organiser, path, ({ status }) => status === 'finished');
  } while (!crowd.isClosing);
}

export async function readChampionships({ championships }) {
  const all = [];
  for (const { path, organiser } of championships) {
    const list = (route) => organiser.list(`${path}/${route}`);
    const [matches, standings, log] = await Promise.all(['matches', 'standings', 'log'].map(list));
    all.push({ path, matches, standings, log });
  }
  return all;
}
