import type { JSX } from 'preact';
import { words } from '#words/table.common';
import type { Schema } from '../shared';

type Table = Pick<Schema<'View'>, 'rules' | 'hints' | 'chat'> & { rated?: boolean };

/** The variant, the target, the clock, and whatever else is not as usual. */
export function RuleBadges({
  table,
  timed = true,
}: {
  table: Table;
  timed?: boolean;
}): JSX.Element {
  const { rules, hints, chat, rated } = table;
  const said = words.value;
  const badges = [
    said.variants[rules.variant],
    rules.carrego && said.carrego,
    rules.fixed_hands
      ? said.fixedHands({ count: rules.fixed_hands })
      : said.target({ points: rules.target }),
    timed && said.turnSeconds({ count: rules.turn_seconds }),
    !rules.fixed_hands && rules.max_hands && said.maxHands({ count: rules.max_hands }),
    rules.extra_hands && said.extraHands({ count: rules.extra_hands }),
    rules.max_minutes && said.maxMinutes({ count: rules.max_minutes }),
    said.santVicenc[rules.sant_vicenc],
    rules.doubling === '2-3-4' && said.gentleDoubling,
    rules.blind_partner && said.blindPartner,
    !hints && said.noHints,
    chat === 'between_hands' && said.quietHands,
    rated && said.rated,
  ];
  return (
    <ul class="rule-badges" aria-label={said.rules}>
      {badges.filter(Boolean).map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
