import type { JSX } from 'preact';
import { words } from '#words/championships.doors';
import { Button, Panel } from '../../shared';

export function Championships(): JSX.Element {
  const said = words.value;
  return (
    <Panel title={said.title}>
      <p>{said.pitch}</p>
      <div class="button-spread">
        <Button href="/championships">{said.see}</Button>
        <Button icon="trophy" href="/championships/new">
          {said.organise}
        </Button>
      </div>
    </Panel>
  );
}
