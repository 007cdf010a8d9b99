// The server shows a recovery code once, so the browser holds it until the player has saved it.
import { stored, storedForBrowser } from '../storage';

export const unsavedCode = stored<string>('recovery_code');

/**
 * Set from the moment that a new code is asked for until the answer comes. It names nobody, and
 * outlives the login, since a new password whose reply was lost has ended that.
 */
export const isCodeMissing = storedForBrowser<boolean>('recovery_code_missing');

export function keepRecoveryCode(code: string): void {
  unsavedCode.value = code;
  isCodeMissing.value = null;
}
