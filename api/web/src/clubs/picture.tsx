import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { words } from '#words/clubs.settings';
import { api, Button, ErrorNote, serverUrl, useAction } from '../shared';
import type { ClubProps } from './model';

/** Always beside its name, so a screen reader skips it. */
export function ClubPicture({ club }: ClubProps): JSX.Element {
  return (
    <span class="avatar club-picture">
      <img src={serverUrl(club.picture)} alt="" loading="lazy" />
    </span>
  );
}

export const uploadPicture = (id: string, body: File): Promise<unknown> =>
  api.put('/v1/clubs/{id}/picture', { path: { id }, body });

export function PicturePicker(props: {
  busy?: boolean;
  onPick: (file: File) => void;
}): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) props.onPick(input.files[0]);
    input.value = '';
  }
  return (
    <>
      <Button small busy={props.busy} onClick={() => picker.current?.click()}>
        {words.value.choosePicture}
      </Button>
      <input
        ref={picker}
        type="file"
        accept="image/jpeg,image/png,image/webp"
        hidden
        onChange={onPicked}
      />
    </>
  );
}

export function PictureSetting(props: ClubProps & { onChange: () => void }): JSX.Element {
  const { club, onChange } = props;
  const upload = useAction((file: File) => uploadPicture(club.id, file).then(onChange));
  const remove = (): Promise<void> =>
    api.delete('/v1/clubs/{id}/picture', { path: { id: club.id } }).then(onChange);
  return (
    <>
      <div class="row club-picture-setting">
        <ClubPicture club={club} />
        <PicturePicker busy={upload.busy} onPick={upload.run} />
        {club.has_picture && (
          <Button small kind="quiet" onClick={remove}>
            {words.value.removePicture}
          </Button>
        )}
      </div>
      <ErrorNote error={upload.error} />
    </>
  );
}
