import type { Suit } from '../deck';

export const INK = '#2e1d14';
export const PAPER = '#fdf8ea';
export const WHITE = '#fffdf7';
export const SKIN = '#f8d5b0';
export const GOLD = '#f5bd2e';
export const PALE_GOLD = '#fde391';
export const AMBER = '#d9821a';
export const RED = '#cd2b27';
export const WINE = '#86191f';
export const BLUE = '#2762ad';
export const SKY = '#b5daf2';
export const GREEN = '#2f8a43';
export const LIME = '#8fc556';
export const PINE = '#1a5c33';
export const BROWN = '#7d4522';

/** The corner numbers, dark enough to read on the paper. */
export const SUIT_INKS: Record<Suit, string> = {
  oros: '#965a00',
  copes: '#b81d1d',
  espases: '#1a4f9c',
  bastos: '#1a6a33',
};
