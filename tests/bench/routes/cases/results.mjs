// The tags games, progress, daily and duplicate.
import { playDay, playHands } from '../../../api/support/duplicate.mjs';
import { longGame } from '../../../api/support/offline.mjs';
import { accountAt, CROWD, daysAgo, idAt, idOf, upTo } from '../../scale/ids.mjs';
import { clubOf } from '../../scale/people.mjs';
import { finishedGame, idOfKept, LAST_ID, variants } from '../things.mjs';

const today = { date: daysAgo(0) };
const longestGame = (me) => me.ask('uploadOfflineGame', { body: { data: longGame(500) } });

const games = {
  listMyGames: [
    {},
    ...variants({ filtered: { variant: 'lliure', result: 'won' } }),
    ...variants(
      {
        'a filter that none meets': { result: 'drawn', rated: true },
        'with another': (me) => ({ with: me.world.twin.id }),
      },
      { empty: true },
    ),
  ],
  getGame: [
    { only: 'newcomer', args: idOfKept(finishedGame) },
    ...variants({ 'to 101': { id: idOf('game', 0) } }),
    ...variants({ '500 hands': idOfKept(longestGame) }, { budget: 'export' }),
  ],
  getMyProgress: [{}, ...variants({ 'ten years': { months: 120 } })],
  getRatingLeaderboard: [{}, ...variants({ 'half way down': { cursor: `1325_${LAST_ID}` } })],
  getPairLeaderboard: [{}, ...variants({ 'half way down': { cursor: `1150_${LAST_ID}` } })],
};

const forgetToday = (me) =>
  me.sql(`DELETE FROM daily_results WHERE (user_id, day) = ('${me.id}', '${today.date}')`);
const board = (farDown) => [
  {},
  ...variants({ 'far down': { cursor: farDown }, friends: { among: 'friends' } }),
];

const daily = {
  getTodaysDaily: { only: 'newcomer' },
  getDaily: { only: 'newcomer', args: { date: daysAgo(3) } },
  postDailyResult: { args: today, first: forgetToday },
  listMyDailyResults: {},
  getMyDailyResult: { args: today, first: 'postDailyResult' },
  getMyStreak: {},
  getDailyLeaderboard: board(`1_0_${LAST_ID}`),
  getStreakLeaderboard: board(`2_${LAST_ID}`),
};

const playToday = (me) => playDay(me, today.date);
const playedToday = (more) => async (me) => (await me.kept(playToday), { ...today, ...more });

async function besideClubMate(me) {
  const { twin } = me.world;
  await twin.renew();
  await twin.kept(playToday);
  return playedToday({ number: 1, with: twin.id })(me);
}

const anotherChallenge = async (me) =>
  me.ask('makeChallenge', await idOfKept(finishedGame, { number: 1 })(me));

/** One that a guest has played. The heavy user's has the results of the whole crowd too. */
async function challenge(me) {
  const { id } = await me.ask('makeChallenge', { id: (await finishedGame(me)).id, number: 1 });
  const player = await me.server.guest();
  await playHands(player, await player.put(`/v1/challenges/${id}/table`), 1);
  const crowd = `${CROWD.friends} + n`;
  await me.sql(`
    INSERT INTO challenge_attempts
    SELECT '${id}', ${accountAt(crowd)}, ${idAt('attempt', crowd)}, now(), now() - random() * interval '1 day', 12
    FROM ${upTo(me.isHeavy ? CROWD.size - CROWD.friends : 0)};
    ANALYZE challenge_attempts`);
  return { id, with: player.id };
}

async function unplayedChallenge(me) {
  const { clients, id: game } = await me.kept(finishedGame);
  const { id } = await clients[2].put(`/v1/games/${game}/hands/1/challenge`);
  await me.sql(`DELETE FROM challenge_attempts WHERE challenge_id = '${id}'`);
  return { id };
}

const duplicate = {
  makeChallenge: {
    args: idOfKept(finishedGame, { number: 1 }),
    undo: (me, { id }) => me.ask('withdrawChallenge', { id }),
  },
  listMyChallenges: {},
  getChallenge: { args: idOfKept(challenge) },
  withdrawChallenge: { args: async (me) => ({ id: (await anotherChallenge(me)).id }) },
  openChallengeTable: { args: unplayedChallenge },
  listChallengeResults: { args: idOfKept(challenge) },
  compareChallenge: { args: (me) => me.kept(challenge) },
  getTodaysDuplicate: { only: 'newcomer' },
  getDuplicate: { only: 'newcomer', args: { date: daysAgo(3) } },
  openDuplicateTable: {
    args: { date: daysAgo(360) },
    first: (me, { date }) =>
      me.sql(`DELETE FROM duplicate_attempts WHERE (user_id, day) = ('${me.id}', '${date}')`),
  },
  listMyDuplicateResults: {},
  getMyDuplicateResult: { args: playedToday() },
  getMyDuplicateHand: [
    { args: playedToday({ number: 1 }) },
    ...variants({ 'beside a club-mate': besideClubMate }),
  ],
  getDuplicateLeaderboard: [
    {},
    ...variants({
      'far down': { cursor: `-60:0_${LAST_ID}` },
      'the week': { period: 'week' },
      'the month': { period: 'month' },
      'the month, far down': { period: 'month', cursor: `300:0_${LAST_ID}` },
      friends: { among: 'friends' },
      'a club': (me) => ({ among: 'club', club: clubOf(me.who) }),
      'all clubs': { among: 'club' },
    }),
  ],
};

export const cases = { ...games, ...daily, ...duplicate };
