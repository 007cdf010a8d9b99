import type { JSX } from 'preact';
import { Choice, optionsOf } from '../../shared';
import { words as tableWords } from '../words';
import { chosenLevel, chosenVariant, level, variant } from './preferences';
import { words } from './words';

export function VariantChoice(): JSX.Element {
  return (
    <Choice
      label={words.value.variant}
      value={chosenVariant()}
      options={optionsOf(tableWords.value.variants)}
      onChange={(value) => (variant.value = value)}
    />
  );
}

export function LevelChoice(): JSX.Element {
  return (
    <Choice
      label={words.value.level}
      value={chosenLevel()}
      options={optionsOf(words.value.levels)}
      onChange={(value) => (level.value = value)}
    />
  );
}
