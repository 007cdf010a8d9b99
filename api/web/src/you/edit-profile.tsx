// The name, the line and the picture. None changes until they are saved.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/you.common';
import {
  api,
  ApiError,
  Avatar,
  Button,
  Dialog,
  ErrorNote,
  Field,
  Form,
  type Schema,
  toast,
  type Typed,
  useAction,
} from '../shared';
import { avatarVersion } from '../shared/avatar';
import { Canvas } from '../shared/canvas';
import { keepAccount } from '../shared/login';
import { PicturePicker } from '../shared/people/picture-picker';

type Account = Schema<'Account'>;
type PictureChange = { file: File; preview: ImageBitmap } | 'remove' | undefined;

const PREVIEW_WIDTH = 240;

async function previewOf(file: File): Promise<ImageBitmap> {
  try {
    return await createImageBitmap(file, { resizeWidth: PREVIEW_WIDTH, resizeQuality: 'high' });
  } catch {
    throw new ApiError({ code: 'unsupported_image' });
  }
}

async function savePicture(change: PictureChange): Promise<void> {
  if (!change) return;
  if (change === 'remove') await api.delete('/v1/me/avatar');
  else await api.put('/v1/me/avatar', { body: change.file });
  avatarVersion.value = Date.now();
}

interface PictureProps {
  user: Account;
  change: PictureChange;
  onChange: (change: PictureChange) => void;
}

function Picture({ user, change, onChange }: PictureProps): JSX.Element {
  const say = words.value;
  const pick = useAction(async (file: File) => onChange({ file, preview: await previewOf(file) }));
  return (
    <>
      <div class="you-picture">
        {typeof change === 'object' ? (
          <Canvas class="avatar" picture={change.preview} label={say.newPicture} />
        ) : (
          <Avatar user={change ? null : user} />
        )}
        <div class="row">
          <PicturePicker label={say.choosePicture} busy={pick.busy} onPick={pick.run} />
          <Button small kind="quiet" onClick={() => onChange(change ? undefined : 'remove')}>
            {change ? say.keepPicture : say.removePicture}
          </Button>
        </div>
      </div>
      <small class="muted" role="status">
        {change && (change === 'remove' ? say.pictureWillGo : say.pictureWillChange)}
      </small>
      <ErrorNote error={pick.error} />
    </>
  );
}

export function EditProfile({
  user,
  onClose,
}: {
  user: Account;
  onClose: () => void;
}): JSX.Element {
  const say = words.value;
  const [picture, setPicture] = useState<PictureChange>();
  const save = useAction(async ({ username, bio }: Partial<Typed>) => {
    keepAccount(await api.patch('/v1/me', { body: { username, bio } }));
    await savePicture(picture);
    onClose();
    toast(say.saved);
  });
  return (
    <Dialog title={say.edit} onClose={onClose}>
      <Picture user={user} change={picture} onChange={setPicture} />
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
