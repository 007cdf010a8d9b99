import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Face } from './art/face';
import { addSymbols } from './art/symbols';
import type { CardCode, Trump } from './deck';
import './cards.css';

interface PictureProps {
  class?: string;
  /** What a screen reader says. Without it the picture is hidden from one. */
  label?: string;
}

function picture(
  base: string,
  viewBox: string,
  props: PictureProps,
  drawing: JSX.Element,
): JSX.Element {
  addSymbols();
  return (
    <svg
      class={props.class ? `${base} ${props.class}` : base}
      viewBox={viewBox}
      role={props.label ? 'img' : undefined}
      aria-label={props.label}
      aria-hidden={props.label ? undefined : true}
    >
      {drawing}
    </svg>
  );
}

export function Card({ code, ...props }: PictureProps & { code: CardCode }): JSX.Element {
  const face = useMemo(() => <Face code={code} />, [code]);
  return picture('card-face', '0 0 200 300', props, face);
}

export function CardBack(props: PictureProps): JSX.Element {
  return picture('card-face', '0 0 200 300', props, <use href="#card-back" />);
}

export function SuitIcon({ suit, ...props }: PictureProps & { suit: Trump }): JSX.Element {
  return picture('suit-icon', '-18 -18 36 36', props, <use href={`#mark-${suit}`} />);
}
