import { navigate, route } from '../shared';
import { departures } from '../shared/login';
import { openings } from '../shared/socket';

/** A table, a game, a player, a conversation or staff's work. The address of a private table even has its code. */
const isOfOnePerson = ([area, ...rest]: string[]): boolean =>
  area === 't' || area === 'staff' || (area === 'you' && rest.length > 1);

/**
 * Whoever comes next does not start where the last person was. A login that had ended before this
 * page connected was shown nothing, and the address is then a link that somebody wants to follow.
 */
export function leaveOnDeparture(): void {
  departures.subscribe(() => {
    if (openings.peek() > 0 && isOfOnePerson(route.peek().path))
      navigate('/you', { replace: true });
  });
}
