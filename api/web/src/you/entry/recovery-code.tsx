import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { account, api, Button, copyText, Dialog, type Schema, toast } from '../../shared';
import { changeLogin, keepAccount } from '../../shared/login';
import { words } from './words';

const shownCode = signal<string | undefined>(undefined);

export async function makeRecoveryCode(password: string): Promise<void> {
  shownCode.value = (await api.post('/v1/me/recovery-code', { body: { password } })).recovery_code;
  if (account.value) keepAccount({ ...account.value, has_recovery_code: true });
}

/** A new password comes with a new login, and replaces any recovery code. */
export async function takeNewPassword(request: Promise<Schema<'Login'>>): Promise<void> {
  shownCode.value = (await changeLogin(request)).recovery_code;
  toast(words.value.passwordChanged);
}

export function RecoveryCodeDialog(): JSX.Element | null {
  const [say, code] = [words.value, shownCode.value];
  const close = (): void => (shownCode.value = undefined);
  if (!code) return null;
  return (
    <Dialog title={say.recoveryTitle} onClose={close}>
      <p>{say.recoveryText}</p>
      <p class="you-code">{code}</p>
      <div class="row row-end">
        <Button icon="copy" onClick={() => void copyText(code)}>
          {say.copy}
        </Button>
        <Button kind="primary" onClick={close}>
          {say.kept}
        </Button>
      </div>
    </Dialog>
  );
}
