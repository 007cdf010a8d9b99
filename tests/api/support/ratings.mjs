// What ratings should be, by an implementation that is not ours.
import assert from 'node:assert/strict';
import { ordinal, rate, rating } from 'openskill';

/** What the package makes of a game, for each seat. A null standing is a newcomer's. */
export function expectedRatings(standings, winner) {
  const [a, b, c, d] = standings.map((one) => (one ? { mu: one.mu, sigma: one.sigma } : rating()));
  const rank = winner === 0 ? [1, 2] : [2, 1];
  const teams = rate(
    [
      [a, c],
      [b, d],
    ],
    { rank, tau: 25 / 300 },
  );
  return [0, 1, 2, 3].map((seat) => teams[seat % 2][seat >> 1]);
}

export function assertRating(standing, expected) {
  for (const field of ['mu', 'sigma']) {
    const [got, wanted] = [standing[field], expected[field]];
    assert.ok(Math.abs(got - wanted) < 1e-9, `${field} is ${got}, not ${wanted}`);
  }
  assert.equal(standing.rating, Math.round(1000 + 25 * ordinal(expected)));
}

export const NEWCOMERS = [null, null, null, null];
export const [FIRST_WIN, FIRST_LOSS] = expectedRatings(NEWCOMERS, 0);
