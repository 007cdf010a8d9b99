import type { ComponentChildren, JSX } from 'preact';
import { INK } from './inks';

interface Parent {
  children: ComponentChildren;
}

/** Outlines everything inside it, as a woodcut does. */
export function Inked({
  id,
  width,
  children,
}: Parent & { id?: string; width: number }): JSX.Element {
  return (
    <g
      id={id}
      fill="none"
      stroke={INK}
      stroke-width={width}
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {children}
    </g>
  );
}

/** A patch of colour with no outline. */
export function Tint({
  d,
  fill,
  opacity,
}: {
  d: string;
  fill: string;
  opacity?: number;
}): JSX.Element {
  return <path d={d} fill={fill} opacity={opacity} stroke="none" />;
}

export function Shade({ d }: { d: string }): JSX.Element {
  return <Tint d={d} fill={INK} opacity={0.2} />;
}

interface LineProps {
  d: string;
  colour: string;
  width: number;
}

export function Line({ d, colour, width }: LineProps): JSX.Element {
  return <path d={d} stroke={colour} stroke-width={width} />;
}

export function Beads({ d, colour, width, gap }: LineProps & { gap: number }): JSX.Element {
  return <path d={d} stroke={colour} stroke-width={width} stroke-dasharray={`0 ${gap}`} />;
}

/** A thick line with an outline: a sleeve, a strap, a handle. */
export function Band({ d, colour, width }: LineProps): JSX.Element {
  return (
    <>
      <path d={d} stroke-width={width + 2.6} />
      <Line d={d} colour={colour} width={width} />
    </>
  );
}

/** Its children, and their reflection in the line x = 0. */
export function Mirrored({ children }: Parent): JSX.Element {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** Its children, repeated evenly round the origin. */
export function Around({ times, children }: Parent & { times: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: times }, (_, turn) => (
        <g key={turn} transform={`rotate(${(turn * 360) / times})`}>
          {children}
        </g>
      ))}
    </>
  );
}

export type Place = [x: number, y: number, scale?: number, degrees?: number];

export function moveTo([x, y, scale = 1, degrees = 0]: Place): string {
  return `translate(${x} ${y})rotate(${degrees})scale(${scale})`;
}

/** One of the shared symbols. */
export function Stamp({ name, at }: { name: string; at: Place }): JSX.Element {
  return <use href={`#${name}`} transform={moveTo(at)} />;
}
