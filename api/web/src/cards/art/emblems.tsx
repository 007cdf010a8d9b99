// The four emblems, centred on the origin. A coin or a cup is 100 tall, and a sword or a club 200.
import type { JSX } from 'preact';
import { AMBER, BLUE, GOLD, GREEN, LIME, PALE_GOLD, PINE, RED, SKY, WHITE, WINE } from './inks';
import { Around, Beads, Inked, Line, Mirrored, Tint } from './pen';

export function Coin(): JSX.Element {
  return (
    <Inked id="pip-oros" width={2.6}>
      <circle r="49" fill={GOLD} />
      <Tint d="M34-34A48 48 0 0 1-34 34 54 54 0 0 0 34-34" fill={AMBER} />
      <Line d="M-42-10A43 43 0 0 1-10-42" colour={PALE_GOLD} width={5} />
      <circle r="41.5" stroke={WINE} stroke-width="3.4" stroke-dasharray="0 10.865" />
      <circle r="34" fill={PALE_GOLD} stroke-width="2" />
      <g stroke-width="1.5">
        <Around times={8}>
          <path d="M0-8-5-21 0-32 5-21Z" fill={RED} transform="rotate(22.5)" />
          <path d="M0-8C-10-17-7-25 0-31 7-25 10-17 0-8" fill={GOLD} />
        </Around>
        <circle r="10" fill={AMBER} />
        <circle r="4.5" fill={PALE_GOLD} />
      </g>
    </Inked>
  );
}

export function Cup(): JSX.Element {
  return (
    <Inked id="pip-copes" width={2.2}>
      <path d="M-5 10V28C-7 37-17 39-24 44H24C17 39 7 37 5 28V10Z" fill={GOLD} />
      <Tint d="M1 28C3 37 8 40 11 43H20C12 39 6 36 4 28Z" fill={AMBER} />
      <rect x="-27" y="43" width="54" height="7" rx="3" fill={RED} />
      <ellipse cy="22" rx="11" ry="5.5" fill={GREEN} />
      <path d="M-33-30C-34-4-22 12 0 13 22 12 34-4 33-30Z" fill={RED} />
      <Tint d="M22-29C23-12 20 2 8 11 25 7 33-8 32-29Z" fill={WINE} opacity={0.6} />
      <Line d="M-26-23Q-26-16-24-11" colour="#f59a86" width={3.5} />
      <g stroke-width="1.6" fill={GOLD}>
        <Mirrored>
          <path d="M-4 13C-16 11-25 3-24-3-18-8-8-2-4 13" />
        </Mirrored>
        <path d="M0 13C-9 3-9-9 0-13 9-9 9 3 0 13" />
      </g>
      <path d="M-29-35C-22-44-10-42-5-47H5C10-42 22-44 29-35Z" fill={RED} />
      <circle cy="-49" r="4.5" fill={GOLD} />
      <rect x="-37" y="-36" width="74" height="10" rx="4" fill={GOLD} />
      <Beads d="M-28-31H29" colour={PINE} width={4} gap={9.33} />
    </Inked>
  );
}

export function Sword(): JSX.Element {
  return (
    <Inked id="pip-espases" width={2.2}>
      <Tint d="M0-100Q-11-84-12-66L-9 48H0Z" fill={SKY} />
      <Tint d="M0-100Q11-84 12-66L9 48H0Z" fill={BLUE} />
      <Line d="M-6-68-4.5 8" colour={WHITE} width={2} />
      <path d="M-9 48-12-66Q-11-84 0-100 11-84 12-66L9 48" />
      <path d="M-5 54Q-8 70-4 86H4Q8 70 5 54Z" fill={RED} />
      <Line d="M-5 66 5 62M-5 74 5 70M-4 82 4 78" colour={PALE_GOLD} width={2} />
      <g fill={GOLD}>
        <path d="M0 36C-6 48-16 48-23 41L-27 48C-18 58-8 55 0 59 8 55 18 58 27 48L23 41C16 48 6 48 0 36Z" />
        <Mirrored>
          <circle cx="25" cy="42" r="5" />
        </Mirrored>
        <circle cy="91" r="8" />
      </g>
      <circle cy="49" r="3.5" fill={RED} stroke-width="1.4" />
    </Inked>
  );
}

const CLUB =
  'M-7 94C-5 70-7 52-9 36L-19 22-12 15-10 17C-11 2-13-14-15-30L-26-46-19-54-17-52C-21-70-22-97-1-99' +
  ' 21-100 23-80 19-62L25-65 29-56 16-42C14-28 13-16 12-6L17-10 22-2 10 13C8 40 6 68 9 94Z';

interface ClubProps {
  id: string;
  bark: [light: string, middle: string, dark: string];
}

export function Club({ id, bark: [light, middle, dark] }: ClubProps): JSX.Element {
  return (
    <Inked id={id} width={2.2}>
      <path
        d="M-9 52C-22 54-27 42-27 32-16 34-8 40-9 52M9 36C20 38 25 28 26 18 15 19 8 26 9 36"
        fill={LIME}
        stroke-width="1.6"
      />
      <Tint d={CLUB} fill={middle} />
      <Tint
        d="M8-97C14-80 7-50 5-20 3 20 1 60 3 94H9C6 68 8 40 10 13L16-42C18-62 28-90 8-97"
        fill={dark}
      />
      <Line d="M-7-89C-14-80-10-62-8-46M-7-32-4 2M-3 24-1 62" colour={light} width={3.5} />
      <path d={CLUB} />
      <g fill={GOLD} stroke-width="1.7">
        <ellipse rx="6.5" ry="4" transform="translate(-22.5-50)rotate(-50)" />
        <ellipse rx="5.5" ry="3.5" transform="translate(-16 18)rotate(-45)" />
        <ellipse rx="6" ry="3.6" transform="translate(27-61)rotate(62)" />
        <ellipse rx="5.5" ry="3.4" transform="translate(20-6)rotate(55)" />
        <ellipse cx="1" cy="94" rx="8.5" ry="4.5" />
        <ellipse cx="3" cy="-70" rx="3.5" ry="5.5" />
        <path
          d="M6-90Q11-84 10-76M-2-66Q-3-58 0-52M4-46V-30M0-18V-4M3 18V34M2 58V76"
          fill="none"
          stroke-width="1.2"
        />
      </g>
    </Inked>
  );
}
