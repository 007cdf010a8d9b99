import { numberOf, suitOf, type CardCode, type Trump } from './deck';

type Language = 'ca' | 'es' | 'en';

const SUIT_NAMES: Record<Language, Record<Trump, string>> = {
  ca: {
    oros: 'oros',
    copes: 'copes',
    espases: 'espases',
    bastos: 'bastos',
    botifarra: 'botifarra',
  },
  es: {
    oros: 'oros',
    copes: 'copas',
    espases: 'espadas',
    bastos: 'bastos',
    botifarra: 'botifarra',
  },
  en: { oros: 'coins', copes: 'cups', espases: 'swords', bastos: 'clubs', botifarra: 'botifarra' },
};

const RANK_NAMES: Record<Language, Partial<Record<number, string>>> = {
  ca: { 1: 'as', 9: 'manilla', 10: 'sota', 11: 'cavall', 12: 'rei' },
  es: { 1: 'as', 9: 'manilla', 10: 'sota', 11: 'caballo', 12: 'rey' },
  en: { 1: 'ace', 9: 'manilla', 10: 'jack', 11: 'knight', 12: 'king' },
};

export function suitName(trump: Trump, language: Language): string {
  return SUIT_NAMES[language][trump];
}

/** In lower case, with no article: "manilla d'oros", "7 of cups". */
export function cardName(code: CardCode, language: Language): string {
  const rank = RANK_NAMES[language][numberOf(code)] ?? numberOf(code);
  const suit = suitName(suitOf(code), language);
  if (language === 'en') return `${rank} of ${suit}`;
  return language === 'ca' && /^[oe]/.test(suit) ? `${rank} d'${suit}` : `${rank} de ${suit}`;
}
