import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { at, clubWith, playToTheCount, rankingOf, startClubGame } from './support/clubs.mjs';
import { watchStart } from './support/history.mjs';
import { useServer } from './support/server.mjs';
import { block, listed } from './support/social.mjs';
import { sanction } from './support/staff.mjs';
import { times } from './support/wait.mjs';

const keyOf = (people) => `${people.map(({ id }) => id).sort()}`;

/** A ranking's figures by who made them, as `[games, wins, draws, for, against]`. */
const figuresOf = (rows) =>
  Object.fromEntries(
    rows.map((row) => [
      keyOf(row.players),
      [row.games, row.wins, row.draws, row.points_for, row.points_against],
    ]),
  );

/** Adds a game to the figures of these people, who scored `ours` to `theirs`. */
function tally(figures, people, ours, theirs) {
  const game = [1, Number(ours > theirs), Number(ours === theirs), ours, theirs];
  figures[keyOf(people)] = game.map((value, n) => value + (figures[keyOf(people)]?.[n] ?? 0));
}

describe("a club's ranking", () => {
  const server = useServer();
  const startSeason = (client, club, number) => client.call('PUT', `${at(club)}/seasons/${number}`);

  it("adds up each member's games, and each pair's, in the season when they ended", async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(4));
    const [a, b, c, d] = members;
    const expected = [1, 2].map(() => ({ members: {}, pairs: {} }));
    for (const [game, seating] of [
      [a, b, c, d],
      [a, c, b, d],
      [c, d, a, b],
      [a, b, c, d],
    ].entries()) {
      const players = await startClubGame(club, seating);
      if (game === 3) await startSeason(organiser, club, 2);
      const { score } = await playToTheCount(server, players);
      const season = expected[Number(game === 3)];
      for (const [seat, person] of seating.entries()) {
        const points = [score[seat % 2], score[1 - (seat % 2)]];
        tally(season.members, [person], ...points);
        if (seat < 2) tally(season.pairs, [person, seating[seat + 2]], ...points);
      }
    }
    for (const of of ['members', 'pairs']) {
      assert.deepEqual(figuresOf(await rankingOf(a, club, `?of=${of}&season=1`)), expected[0][of]);
      assert.deepEqual(figuresOf(await rankingOf(a, club, `?of=${of}`)), expected[1][of]);
    }
    await refused(rankingOf(await server.guest(), club), 'not_club_member');
  });

  it('counts no game begun with a bot or outside the club, and a loss for walking out', async () => {
    const { club, members } = await clubWith(server, await server.guests(4));
    const [host, ...others] = members;
    await playToTheCount(server, await startClubGame(club, members.slice(1)));
    const plain = await host.post('/v1/tables', { rules: club.rules });
    for (const client of others) await client.join(plain);
    await host.at(plain, 'start');
    await playToTheCount(server, await watchStart(plain, members));
    assert.deepEqual(await rankingOf(host, club), []);

    const [quitter, ...players] = await startClubGame(club, members);
    await host.at(quitter.table, 'leave');
    const { score } = await playToTheCount(server, players);
    const lost = [1, 0, 0, 0, score[1]];
    const partners = {};
    tally(partners, [members[2]], ...score);
    const figures = figuresOf(await rankingOf(host, club));
    assert.deepEqual([figures[host.id], figures[members[2].id]], [lost, partners[members[2].id]]);
    const pairs = figuresOf(await rankingOf(host, club, '?of=pairs'));
    assert.deepEqual(pairs[keyOf([host, members[2]])], lost);
  });

  it('goes by wins with a draw as half, then difference, then points; equals share a rank', async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(6));
    // Wins, draws, points for and against, in the order expected.
    const figures = [
      '2, 1, 10, 90',
      '1, 2, 80, 20',
      '2, 0, 90, 40',
      '2, 0, 70, 20',
      '2, 0, 70, 20',
      '1, 1, 99, 0',
    ];
    const rows = members.map(
      ({ id }, n) => `('${club.id}', 1, '${id}', '${id}', DEFAULT, 4, ${figures[n]})`,
    );
    await server.database.query(`INSERT INTO club_scores VALUES ${rows.reverse()}`);
    const ranksFor = async (client) => {
      const ranking = (await client.pages(`${at(club)}/ranking`, 2)).flat();
      assert.deepEqual(
        ranking.map(({ rank }) => rank),
        ranking.map(({ rank }) => rank).sort(),
      );
      return members.map(({ id }) => ranking.find(({ players }) => players[0].id === id)?.rank);
    };
    assert.deepEqual(await ranksFor(organiser), [1, 2, 3, 4, 4, 6]);
    await block(members[1], organiser);
    assert.deepEqual(await ranksFor(organiser), [1, undefined, 3, 4, 4, 6]);
    await sanction(await server.staff(), members[0], { kind: 'ban', reason: 'Trampes' });
    assert.deepEqual(await ranksFor(members[2]), [undefined, 1, 2, 3, 3, 5]);
  });

  it('has seasons that an organiser begins, each once', async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(1));
    await refused(startSeason(members[0], club, 2), 'not_club_organiser');
    await refused(startSeason(organiser, club, 3), 'season_not_found', /next season is 2/);
    await refused(rankingOf(organiser, club, '?season=2'), 'season_not_found');
    const [second, again] = await times(2, () => startSeason(organiser, club, 2));
    assert.deepEqual(again, second);
    assert.deepEqual(await members[0].pages(`${at(club)}/seasons`, 1), [
      [{ number: 2, starts_at: second.starts_at, ends_at: null }],
      [{ number: 1, starts_at: club.created_at, ends_at: second.starts_at }],
    ]);
    await refused(listed(await server.guest(), `${at(club)}/seasons`), 'not_club_member');

    await server.database.query(
      `INSERT INTO club_seasons SELECT '${club.id}', generate_series(3, 999)`,
    );
    await startSeason(organiser, club, 1000);
    await refused(startSeason(organiser, club, 1001), 'club_list_full', /1000 seasons/);
  });
});
