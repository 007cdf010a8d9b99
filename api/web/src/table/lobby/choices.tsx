import type { JSX } from 'preact';
import { words } from '#words/table.lobby';
import { words as tableWords } from '#words/table.common';
import { Choice, optionsOf } from '../../shared';
import { chosenLevel, chosenVariant, level, variant } from './preferences';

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
