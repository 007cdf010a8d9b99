// A table's rules as a form holds them. Numbers are kept as typed, and the browser checks their range.
import type { Schema } from '../contract';

export const RANGES = {
  target: { min: 31, max: 301, required: true },
  turn_seconds: { min: 1, max: 3600, required: true },
  max_hands: { min: 1, max: 999 },
  max_minutes: { min: 1, max: 1440 },
  fixed_hands: { min: 1, max: 100 },
  extra_hands: { min: 1, max: 10 },
};

export const USUAL_RULES = {
  variant: 'lliure' as Schema<'Variant'>,
  sant_vicenc: 'always' as Schema<'SantVicenc'>,
  doubling: '2-4-8' as Schema<'Doubling'>,
  target: '101',
  turn_seconds: '30',
  max_hands: '',
  max_minutes: '',
  fixed_hands: '',
  extra_hands: '',
  carrego: false,
  blind_partner: false,
  hints: true,
  quiet: false,
};

export type RuleDraft = typeof USUAL_RULES;

interface Settings<Rules> {
  rules: Rules;
  hints: boolean;
  chat: Schema<'TableChat'>;
}

export function draftOf({ rules, hints, chat }: Settings<Schema<'Rules'>>): RuleDraft {
  const { variant, sant_vicenc, doubling, blind_partner, carrego = false } = rules;
  return {
    ...USUAL_RULES,
    ...{ variant, sant_vicenc, doubling, blind_partner, carrego, hints },
    // With fixed hands the server fills in these two, beyond what may be asked for.
    ...(!rules.fixed_hands && { target: `${rules.target}`, max_hands: `${rules.max_hands ?? ''}` }),
    turn_seconds: `${rules.turn_seconds}`,
    max_minutes: `${rules.max_minutes ?? ''}`,
    fixed_hands: `${rules.fixed_hands ?? ''}`,
    extra_hands: `${rules.extra_hands ?? ''}`,
    quiet: chat === 'between_hands',
  };
}

/** The fields of a request's body. */
export function settingsOf(draft: RuleDraft): Settings<Schema<'RulesChoice'>> {
  const { variant, sant_vicenc, doubling, blind_partner, carrego, hints } = draft;
  const rules = {
    ...{ variant, sant_vicenc, doubling, blind_partner, carrego },
    // A field that is disabled may hold anything.
    target: Number(draft.fixed_hands ? USUAL_RULES.target : draft.target),
    max_hands: (!draft.fixed_hands && Number(draft.max_hands)) || null,
    turn_seconds: Number(draft.turn_seconds),
    max_minutes: Number(draft.max_minutes) || null,
    fixed_hands: Number(draft.fixed_hands) || null,
    extra_hands: Number(draft.extra_hands) || null,
  };
  return { rules, hints, chat: draft.quiet ? 'between_hands' : 'always' };
}
