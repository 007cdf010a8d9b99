// Passing news: for everybody in a toast, or for a screen reader alone.
import { errorWords } from './errors';
import { personal } from './personal';

interface Note {
  id: number;
  text: string;
  isError?: boolean;
  link?: { href: string; label: string };
}

const MOST_TOASTS = 3;
const MOST_ANNOUNCEMENTS = 8;
export const toasts = personal<Note[]>([]);
export const announcements = personal<Note[]>([]);
let lastId = 0;

export function dismiss(id: number): void {
  toasts.value = toasts.peek().filter((note) => note.id !== id);
}

export function toast(text: string, options: Pick<Note, 'isError' | 'link'> = {}): void {
  const id = ++lastId;
  const others = toasts.peek().filter((note) => note.text !== text);
  toasts.value = [...others, { id, text, ...options }].slice(-MOST_TOASTS);
  setTimeout(() => dismiss(id), options.link ? 20_000 : 4000 + 50 * text.length);
}

export const toastError = (error: unknown): void => toast(errorWords(error), { isError: true });

export function announce(text: string): void {
  const note = { id: ++lastId, text };
  announcements.value = [...announcements.peek(), note].slice(-MOST_ANNOUNCEMENTS);
}
