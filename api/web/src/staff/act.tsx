import type { JSX } from 'preact';
import { Button, confirmFirst, ErrorNote, useAction } from '../shared';

interface ActProps {
  label: string;
  /** Asked first, of what cannot be undone. */
  question?: string;
  act: () => Promise<unknown>;
  onDone: () => void;
}

/** A button that does one thing at the server, and says if that failed. */
export function Act({ label, question, act, onDone }: ActProps): JSX.Element {
  const action = useAction(async () => {
    if (question && !(await confirmFirst({ title: question, action: label, danger: true }))) return;
    await act();
    onDone();
  });
  return (
    <>
      <Button small busy={action.busy} onClick={() => action.run()}>
        {label}
      </Button>
      <ErrorNote error={action.error} />
    </>
  );
}
