// Every operation and frame, for a newcomer and for the heaviest user, at three sizes of database.
//   ROUTES="listFriends chat"   times only these operations, tags or `frames`
//   SIZES="small whole"         uses only these of small, tenth and whole
//   EXPLAIN=0.5                 prints the plans that take this many ms in each case's last call
// scale/filled.mjs has the settings of the databases.
import assert from 'node:assert/strict';
import { CASES, faultsIn, routesOf } from './routes/cases.mjs';
import { measure } from './routes/measure.mjs';
import { printResults } from './routes/report.mjs';
import { World } from './routes/world.mjs';
import { GAMES, SMALL } from './scale/filled.mjs';

const SIZES = { small: SMALL, tenth: GAMES / 10, whole: GAMES };
const wordsOf = (name) => process.env[name]?.split(' ').filter(Boolean);

/** The chosen cases, each for one person. What cannot be done twice comes last. */
function trialsOf(routes) {
  const chosen = wordsOf('ROUTES');
  const goesBy = (route, word) => [route.id, ...route.tags].includes(word);
  for (const word of chosen ?? [])
    assert.ok(
      routes.some((route) => goesBy(route, word)),
      `ROUTES: no operation, frame or tag is called ${word}`,
    );
  return routes
    .filter((route) => chosen?.some((word) => goesBy(route, word)) ?? true)
    .flatMap((route) => [CASES[route.id]].flat().map((one) => ({ ...one, route })))
    .flatMap((one) =>
      (one.only ? [one.only] : ['newcomer', 'heavy']).map((who) => ({ ...one, who })),
    )
    .sort((a, b) => (a.once ?? 0) - (b.once ?? 0));
}

const sizes = wordsOf('SIZES') ?? Object.keys(SIZES);
for (const size of sizes) assert.ok(size in SIZES, `SIZES: ${size} is not small, tenth or whole`);
const worlds = sizes.map((size) => new World(size, SIZES[size], process.env.EXPLAIN));
try {
  for (const world of worlds) await world.start();
  const routes = routesOf(worlds[0].server.contract);
  assert.deepEqual(faultsIn(CASES, routes), []);
  const results = [];
  const trials = trialsOf(routes);
  for (const [done, trial] of trials.entries()) {
    const title = [trial.route.id, trial.name, trial.who].filter(Boolean).join(', ');
    try {
      results.push({ title, trial, ...(await measure(trial, worlds)) });
      const times = results.at(-1).sizes.map(({ ms }) => ms.toFixed(1));
      console.error(`${done + 1} of ${trials.length}: ${times.join(' ')} ms, ${title}`);
      if (process.env.EXPLAIN) console.log(`${title}\n${worlds.at(-1).plans}`);
    } catch (error) {
      console.error(`FAILED ${title}: ${error.message}`);
      process.exitCode = 1;
    }
  }
  printResults(results, worlds);
} finally {
  await Promise.all(worlds.map((world) => world.remove()));
}
