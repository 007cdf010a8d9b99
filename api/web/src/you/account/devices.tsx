import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { words } from '#words/you.account';
import {
  api,
  Button,
  formatAgo,
  IconButton,
  List,
  Panel,
  type Schema,
  usePaged,
} from '../../shared';
import { LogOutButton } from './log-out';

export function Devices({ user }: { user: Schema<'Account'> }): JSX.Element {
  const say = words.value;
  const devices = usePaged((cursor) => api.get('/v1/me/devices', { query: { cursor } }));
  // A new password has logged the others out.
  useEffect(devices.reload, [user]);
  const end = (id: string) =>
    api.delete('/v1/me/devices/{id}', { path: { id } }).then(devices.reload);
  const endOthers = () => api.delete('/v1/me/devices').then(devices.reload);
  return (
    <Panel title={say.devices}>
      <List of={devices} empty={say.noDevices}>
        {({ id, name, current, last_seen_at }) => (
          <li key={id}>
            <div class="you-text">
              <strong>{name ?? say.unnamed}</strong>
              <small class="muted">
                {current ? say.thisDevice : say.lastSeen({ when: formatAgo(last_seen_at) })}
              </small>
            </div>
            {!current && (
              <IconButton
                icon="leave"
                label={say.endDevice({ name: name ?? say.unnamed })}
                onClick={() => end(id)}
              />
            )}
          </li>
        )}
      </List>
      <div class="row">
        <LogOutButton warning={user.guest ? say.guestLogOut : undefined} />
        {devices.data?.items.some(({ current }) => !current) && (
          <Button onClick={endOthers}>{say.endOthers}</Button>
        )}
      </div>
    </Panel>
  );
}
