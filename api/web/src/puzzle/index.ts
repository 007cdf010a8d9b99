// What the daily challenge and the lessons both lay on the cloth.
import './puzzle.css';

export { CardOption, NamedCard, Spread } from './spread';
export { RuleSections, Worth, useRulebook } from './rulebook';
export { SolvedTrick, TrickChoice, TrumpSign } from './trick';
export { FocusedHeading, Mark } from './verdict';
export { useRefreshed, useReloadWhen } from './use-refreshed';
