import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface CanvasProps {
  picture: ImageBitmap;
  label: string;
  class: string;
}

/** A picture that has no public address, since the pages' policy allows no blob: one. */
export function Canvas({ picture, label, ...props }: CanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.drawImage(picture, 0, 0), [picture]);
  const { width, height } = picture;
  return (
    <canvas ref={canvas} {...props} width={width} height={height} role="img" aria-label={label} />
  );
}
