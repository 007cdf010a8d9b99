import type { JSX } from 'preact';
import { words } from '#words/clubs.settings';
import { api, Button, ErrorNote, serverUrl, useAction } from '../shared';
import { PicturePicker } from '../shared/people/picture-picker';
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

export function PictureSetting(props: ClubProps & { onChange: () => void }): JSX.Element {
  const { club, onChange } = props;
  const upload = useAction((file: File) => uploadPicture(club.id, file).then(onChange));
  const remove = (): Promise<void> =>
    api.delete('/v1/clubs/{id}/picture', { path: { id: club.id } }).then(onChange);
  return (
    <>
      <div class="row club-picture-setting">
        <ClubPicture club={club} />
        <PicturePicker label={words.value.choosePicture} busy={upload.busy} onPick={upload.run} />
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
