import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '#words/staff.reports';
import { api, Loaded } from '../shared';
import { useLoadOnce } from '../shared/async';

function Canvas({ picture }: { picture: ImageBitmap }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.drawImage(picture, 0, 0), [picture]);
  const { width, height } = picture;
  return (
    <canvas
      ref={canvas}
      class="staff-picture"
      width={width}
      height={height}
      role="img"
      aria-label={words.value.picture}
    />
  );
}

/** Drawn, since an <img> sends no token and the pages' policy allows no blob: address. */
export function ReportedPicture({ report: id }: { report: string }): JSX.Element {
  const load = useLoadOnce(
    async () => createImageBitmap(await api.get('/v1/admin/reports/{id}/avatar', { path: { id } })),
    [id],
  );
  return <Loaded of={load}>{(picture) => <Canvas picture={picture} />}</Loaded>;
}
