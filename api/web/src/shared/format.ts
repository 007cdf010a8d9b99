import { language } from './language';

type Moment = string | number | Date;

const locale = (): string => (language.value === 'en' ? 'en-GB' : language.value);

/** A bare date is a day of the calendar, whatever the reader's time zone. */
const dateOf = (at: Moment): Date =>
  new Date(typeof at === 'string' && at.length === 10 ? `${at}T12:00` : at);

export function formatDate(
  at: Moment,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return dateOf(at).toLocaleString(locale(), options);
}

export const formatTime = (at: Moment): string => formatDate(at, { timeStyle: 'short' });

export const formatDateTime = (at: Moment): string =>
  formatDate(at, { dateStyle: 'medium', timeStyle: 'short' });

export const formatNumber = (number: number, options?: Intl.NumberFormatOptions): string =>
  number.toLocaleString(locale(), options);

export const formatList = (items: string[]): string => new Intl.ListFormat(locale()).format(items);

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** The points that the coach expects of a choice. */
export const formatPoints = (points: number): string => formatNumber(points, ONE_DECIMAL);

/** What the coach expects a choice to score, less what the opponents do. */
export const formatGain = (gain: number): string =>
  formatNumber(gain, { ...ONE_DECIMAL, signDisplay: 'exceptZero' });

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function formatAgo(at: Moment): string {
  const seconds = (Date.now() - dateOf(at).getTime()) / 1000;
  if (seconds > 14 * 86_400) return formatDate(at);
  const relative = new Intl.RelativeTimeFormat(locale(), { numeric: 'auto' });
  const [unit, length] = UNITS.find((it) => seconds >= it[1]) ?? ['second', Infinity];
  return relative.format(-Math.floor(Math.max(seconds, 0) / length), unit);
}
