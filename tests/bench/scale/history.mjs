// The history, progress and leaderboard routes. A `regular` one is called by the account with
// thousands of games; the others by a different ordinary account each time.

const get = (path) => (client) => client.get(path);
const MIDDLE = `1325_${'8'.repeat(32)}`;

export const routes = [
  { name: 'recent games', call: get('/v1/me/games') },
  { name: 'recent games, filtered', call: get('/v1/me/games?variant=lliure&result=won') },
  { name: 'recent games of a regular', regular: true, call: get('/v1/me/games') },
  {
    name: 'a filter that none of those meets',
    regular: true,
    call: get('/v1/me/games?offline=true'),
  },
  {
    name: "a game's record",
    prepare: async (client) => (client.game = (await client.get('/v1/me/games?limit=1')).items[0]),
    call: (client) => client.get(`/v1/games/${client.game.id}`),
  },
  { name: 'progress', call: get('/v1/me/progress') },
  { name: 'progress of a regular', regular: true, call: get('/v1/me/progress') },
  { name: 'rating leaderboard', call: get('/v1/leaderboards/ratings') },
  {
    name: 'rating leaderboard, half way down',
    call: get(`/v1/leaderboards/ratings?cursor=${MIDDLE}`),
  },
];
