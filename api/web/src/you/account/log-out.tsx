import type { JSX } from 'preact';
import { Button, confirmFirst } from '../../shared';
import { logOut } from '../../shared/login';
import { words } from './words';

export function LogOutButton({ warning }: { warning?: string }): JSX.Element {
  const action = words.value.logOut;
  async function press(): Promise<void> {
    if (!warning || (await confirmFirst({ title: action, text: warning, action, danger: true })))
      await logOut();
  }
  return (
    <Button icon="leave" onClick={() => void press()}>
      {action}
    </Button>
  );
}
