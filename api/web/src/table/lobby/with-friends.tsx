import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/table.lobby';
import { Button, Field, Form, navigate, Panel, useAction } from '../../shared';
import { followLink } from '../addresses';
import { NewTable } from './new-table';

/** People paste the whole link, or the message that held it, as often as they type the code. */
const codeIn = (typed: string): string =>
  (/(?:\/t\/|code=)([a-z0-9]{6})\b/i.exec(typed)?.[1] ?? typed).replace(/[^a-z0-9]/gi, '');

export function WithFriends(): JSX.Element {
  const said = words.value;
  const [making, setMaking] = useState(false);
  const [typed, setTyped] = useState('');
  const join = useAction(async () => navigate(await followLink(codeIn(typed).slice(0, 32) || '-')));
  return (
    <Panel title={said.withFriends}>
      <div class="stack">
        <p>{said.withFriendsExplained}</p>
        <Button kind="primary" onClick={() => setMaking(true)}>
          {said.newTable}
        </Button>
        <Form action={join} submit={said.join}>
          <Field
            label={said.haveCode}
            value={typed}
            required
            autoComplete="off"
            autoCapitalize="characters"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Form>
      </div>
      {making && <NewTable onClose={() => setMaking(false)} />}
    </Panel>
  );
}
