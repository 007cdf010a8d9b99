import { type Words as CodeWords, words as codeWords } from '#words/errors.codes';
import { words } from '#words/errors.common';
import type { Schema } from './contract';
import { formatDateTime } from './format';

interface Problem {
  code: string;
  detail?: string;
  reason?: Schema<'IllegalReason'>;
  cause?: Schema<'OutageCause'>;
  until?: string;
  retry_after?: number;
}

/** A refusal by the server, or `offline` when it gave no answer. */
export class ApiError extends Error {
  readonly code: string;
  readonly detail: string;
  readonly reason?: Schema<'IllegalReason'>;
  readonly outageCause?: Schema<'OutageCause'>;
  readonly until?: string;
  readonly retryAfter?: number;

  constructor({ code, detail = '', reason, cause, until, retry_after }: Problem) {
    super(`${code}: ${detail}`);
    this.code = code;
    this.detail = detail;
    this.reason = reason;
    this.outageCause = cause;
    this.until = until;
    this.retryAfter = retry_after;
  }
}

export function hasCode(error: unknown, ...codes: (keyof CodeWords)[]): error is ApiError {
  return error instanceof ApiError && codes.some((code) => code === error.code);
}

/** A trouble that passes by itself, so that the same request may soon succeed. */
export const isServerAway = (error: unknown): boolean =>
  hasCode(error, 'offline', 'busy', 'shutting_down', 'database_unavailable', 'cluster_unavailable');

/** What to tell the player, in their language. */
export function errorWords(error: unknown): string {
  const { diskFull, unexpected, until, wait } = words.value;
  if (!(error instanceof ApiError)) return unexpected;
  if (error.outageCause === 'disk_full') return diskFull;
  const known: Partial<Record<string, string>> = codeWords.value;
  const isSanction = ['banned', 'muted'].includes(error.code);
  const sentences = [
    known[error.code] ?? unexpected,
    isSanction && error.detail && `«${error.detail}»`,
    error.until && until({ time: formatDateTime(error.until) }),
    error.code === 'rate_limited' && error.retryAfter && wait({ seconds: error.retryAfter }),
  ];
  return sentences.filter(Boolean).join(' ');
}
