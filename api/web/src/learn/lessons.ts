import type { ComponentType } from 'preact';
import type { words } from '#words/learn.page';
import type { CardCode } from '../cards';
import type { Schema } from '../shared';
import { CountLesson } from './count';
import { DeckLesson } from './deck';
import { DoublesLesson } from './doubles';
import { Glossary } from './glossary';
import { LegalLesson } from './legal';
import { SeatsLesson } from './seats';
import { TricksLesson } from './tricks';
import { TrumpLesson } from './trump';

export interface Lesson {
  /** The end of its address. */
  name: keyof (typeof words.value)['lessons'];
  /** The sections of the rule book that it teaches. */
  rules: string[];
  cover: CardCode[];
  Activity: ComponentType<{ book: Schema<'Rulebook'> }>;
}

export const LESSONS: Lesson[] = [
  { name: 'deck', rules: ['cards'], cover: ['1e', '1c', '12o'], Activity: DeckLesson },
  {
    name: 'seats',
    rules: ['players', 'dealing', 'tricks'],
    cover: ['10o', '10c', '10e'],
    Activity: SeatsLesson,
  },
  {
    name: 'tricks',
    rules: ['cards', 'tricks'],
    cover: ['12o', '1o', '9o'],
    Activity: TricksLesson,
  },
  {
    name: 'legal',
    rules: ['legal_cards', 'variants'],
    cover: ['4c', '7c', '11c'],
    Activity: LegalLesson,
  },
  {
    name: 'count',
    rules: ['cards', 'scoring'],
    cover: ['10b', '11b', '12b'],
    Activity: CountLesson,
  },
  { name: 'trump', rules: ['declaring'], cover: ['1b', '1e', '1c'], Activity: TrumpLesson },
  {
    name: 'doubles',
    rules: ['doubling', 'scoring'],
    cover: ['8e', '4e', '2e'],
    Activity: DoublesLesson,
  },
  { name: 'glossary', rules: [], cover: ['12c', '11e', '1o'], Activity: Glossary },
];
