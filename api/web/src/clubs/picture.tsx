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

export function PictureSetting(props: ClubProps & { onChange: () => void }): JSX.Element {
  const { club, onChange } = props;
  const path = { id: club.id };
  const picker = useRef<HTMLInputElement>(null);
  const upload = useAction((body: File) =>
    api.put('/v1/clubs/{id}/picture', { path, body }).then(onChange),
  );
  const remove = (): Promise<void> => api.delete('/v1/clubs/{id}/picture', { path }).then(onChange);
  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) upload.run(input.files[0]);
    input.value = '';
  }
  return (
    <>
      <div class="row club-picture-setting">
        <ClubPicture club={club} />
        <Button small busy={upload.busy} onClick={() => picker.current?.click()}>
          {words.value.choosePicture}
        </Button>
        {club.has_picture && (
          <Button small kind="quiet" onClick={remove}>
            {words.value.removePicture}
          </Button>
        )}
        <input
          ref={picker}
          type="file"
          accept="image/jpeg,image/png,image/webp"
          hidden
          onChange={onPicked}
        />
      </div>
      <ErrorNote error={upload.error} />
    </>
  );
}
