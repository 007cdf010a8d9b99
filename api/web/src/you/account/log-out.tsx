import type { JSX } from 'preact';
import { words } from '#words/you.account';
import { Button, confirmFirst } from '../../shared';
import { logOut } from '../../shared/login';

export function LogOutButton({ warning }: { warning?: string }): JSX.Element {
  const action = words.value.logOut;
  async function press(): Promise<void> {
    if (!warning || (await confirmFirst({ title: action, text: warning, action, danger: true })))
      await logOut();
  }
  return (
    <Button icon="leave" onClick={press}>
      {action}
    </Button>
  );
}
