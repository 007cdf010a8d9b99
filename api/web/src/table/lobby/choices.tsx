import type { JSX } from 'preact';
import { Choice } from '../../shared';
import { words as tableWords } from '../words';
import { chosenLevel, chosenVariant, level, LEVELS, variant, VARIANTS } from './preferences';
import { words } from './words';

export const optionsOf = <const T extends string>(
  values: readonly T[],
  labels: Record<NoInfer<T>, string>,
): { value: T; label: string }[] => values.map((value) => ({ value, label: labels[value] }));

export function VariantChoice(): JSX.Element {
  return (
    <Choice
      label={words.value.variant}
      value={chosenVariant()}
      options={optionsOf(VARIANTS, tableWords.value.variants)}
      onChange={(value) => (variant.value = value)}
    />
  );
}

export function LevelChoice(): JSX.Element {
  return (
    <Choice
      label={words.value.level}
      value={chosenLevel()}
      options={optionsOf(LEVELS, words.value.levels)}
      onChange={(value) => (level.value = value)}
    />
  );
}
