import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { words } from '#words/you.common';
import {
  api,
  Avatar,
  Button,
  Dialog,
  ErrorNote,
  Field,
  Form,
  Panel,
  type Schema,
  toast,
  type Typed,
  useAction,
} from '../shared';
import { avatarVersion } from '../shared/avatar';
import { keepAccount } from '../shared/login';
import { Frame } from './frame';
import { RecentGames } from './results/games';

type Account = Schema<'Account'>;

function Picture({ user }: { user: Account }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const change = useAction(async (file?: File) => {
    if (file) await api.put('/v1/me/avatar', { body: file });
    else await api.delete('/v1/me/avatar');
    avatarVersion.value = Date.now();
    toast(words.value.pictureChanged);
  });
  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) change.run(input.files[0]);
    input.value = '';
  }
  return (
    <>
      <div class="you-picture">
        <Avatar user={user} size={80} />
        <div class="row">
          <Button small busy={change.busy} onClick={() => picker.current?.click()}>
            {words.value.choosePicture}
          </Button>
          <Button small kind="quiet" onClick={() => change.run()}>
            {words.value.removePicture}
          </Button>
        </div>
        <input
          ref={picker}
          type="file"
          accept="image/jpeg,image/png,image/webp"
          hidden
          onChange={onPicked}
        />
      </div>
      <ErrorNote error={change.error} />
    </>
  );
}

function EditProfile({ user, onClose }: { user: Account; onClose: () => void }): JSX.Element {
  const say = words.value;
  const save = useAction(async ({ username, bio }: Partial<Typed>) => {
    keepAccount(await api.patch('/v1/me', { body: { username, bio } }));
    onClose();
    toast(say.saved);
  });
  return (
    <Dialog title={say.edit} onClose={onClose}>
      <Picture user={user} />
      <Form action={save} submit={say.save} onlyChanges>
        <Field
          label={say.name}
          name="username"
          defaultValue={user.username}
          required
          maxLength={100}
          autocomplete="nickname"
        />
        <Field
          label={say.bio}
          name="bio"
          defaultValue={user.bio}
          maxLength={300}
          autocomplete="off"
        />
      </Form>
    </Dialog>
  );
}

export function GuestNotice(): JSX.Element {
  const say = words.value;
  return (
    <Panel title={say.guestTitle}>
      <p>{say.guestText}</p>
      <div class="row">
        <Button kind="primary" href="/you/register">
          {say.register}
        </Button>
        <Button href="/you/login">{say.logIn}</Button>
      </div>
    </Panel>
  );
}

export function ProfilePage({ user }: { user: Account }): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  return (
    <Frame title={words.value.profile}>
      <div class="you-card baize">
        <Avatar user={user} />
        <div>
          <h2>
            <bdi>{user.username}</bdi>
          </h2>
          {user.bio && <p dir="auto">{user.bio}</p>}
          <Button small onClick={() => setEditing(true)}>
            {words.value.edit}
          </Button>
        </div>
      </div>
      {user.guest && <GuestNotice />}
      <RecentGames />
      {isEditing && <EditProfile user={user} onClose={() => setEditing(false)} />}
    </Frame>
  );
}
