import { words } from '#words/championships.unlikely';
import { isLeague, type Tournament } from '../types';

/** All twelve tricks, in a hand that is doubled twice. More can be scored, but seldom is. */
const HUGE_HAND = 36 * 4;
/** A game of so many hands seldom averages a capot in each. */
const HIGH_AVERAGE = 36;

/** Why a result looks like a slip of the finger, if it does. */
export function doubtAbout([first, second]: number[], tournament: Tournament): string | undefined {
  const { target, fixed_hands, max_hands, max_minutes, extra_hands } = tournament.rules;
  const said = words.value;
  const [high, low, total] = [Math.max(first, second), Math.min(first, second), first + second];
  const games = tournament.games_per_match;
  if (isLeague(tournament)) return total === games ? undefined : said.games({ games });
  if (high === low && extra_hands) return said.tie;
  if (fixed_hands) {
    if (total > fixed_hands * HIGH_AVERAGE + HUGE_HAND) return said.high;
    return total < fixed_hands ? said.low : undefined;
  }
  if (low >= target) return said.bothOver({ target });
  if (high >= target + HUGE_HAND) return said.high;
  const mayEndShort = Boolean(max_hands ?? max_minutes) && total >= target;
  return high < target && !mayEndShort ? said.neitherOver({ target }) : undefined;
}
