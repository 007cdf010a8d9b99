import type { JSX } from 'preact';
import { words } from '#words/staff.reports';
import { api, Loaded } from '../shared';
import { useLoadOnce } from '../shared/async';
import { Canvas } from '../shared/canvas';

/** Drawn, since an <img> sends no token. */
export function ReportedPicture({ report: id }: { report: string }): JSX.Element {
  const load = useLoadOnce(
    async () => createImageBitmap(await api.get('/v1/admin/reports/{id}/avatar', { path: { id } })),
    [id],
  );
  return (
    <Loaded of={load}>
      {(picture) => <Canvas class="staff-picture" picture={picture} label={words.value.picture} />}
    </Loaded>
  );
}
