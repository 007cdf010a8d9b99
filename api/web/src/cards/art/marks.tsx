// The emblems cut down to a silhouette that reads at 10 px. Each fits a square of 36 round the origin.
import type { JSX } from 'preact';
import { AMBER, BLUE, GOLD, INK, PALE_GOLD, RED, SKY } from './inks';
import { Inked, Line, Tint } from './pen';

export function Marks(): JSX.Element {
  return (
    <>
      <Inked id="mark-oros" width={1.6}>
        <circle r="15" fill={GOLD} />
        <circle r="9.5" fill={PALE_GOLD} stroke={AMBER} />
        <Tint d="M0-8 2.4-2.4 8 0 2.4 2.4 0 8-2.4 2.4-8 0-2.4-2.4Z" fill={AMBER} />
      </Inked>
      <Inked id="mark-copes" width={1.6}>
        <path
          d="M-13-15H13C14-3 9 2 3 4V9Q5 12 10 13V16H-10V13Q-5 12-3 9V4C-9 2-14-3-13-15Z"
          fill={RED}
        />
        <Tint d="M-12.2-12H12.2V-8.5H-12.2Z" fill={GOLD} />
      </Inked>
      <Inked id="mark-espases" width={1.4}>
        <g transform="rotate(35)">
          <path d="M-2.3 8H2.3V17H-2.3Z" fill={BLUE} />
          <path d="M0-20.5 5-13 4 7H-4L-5-13Z" fill={BLUE} />
          <Line d="M-1-13V4" colour={SKY} width={2} />
          <rect x="-11" y="6" width="22" height="4.5" rx="2" fill={GOLD} />
          <circle cy="17" r="3" fill={GOLD} />
        </g>
      </Inked>
      <Inked id="mark-bastos" width={1.5}>
        <g transform="rotate(-28)">
          <path
            d="M-3 18C-3 6-5 0-7-8-9-22 9-22 7-8L6-3 10-6 12-3 4 5 3 18Q0 20-3 18Z"
            fill="#4aa64a"
          />
          <Line d="M-2-14Q-4-10-2-3L-.5 8" colour="#c5e58f" width={2} />
          <circle cx="2.5" cy="-9" r="1.5" fill={INK} stroke="none" />
        </g>
      </Inked>
      <Inked id="mark-botifarra" width={1.5}>
        <path d="M-10-11-15-15-8-17ZM11 10 15 15 17 8Z" fill={PALE_GOLD} />
        <path
          d="M-15-6C-15-14-4-14-4-6-4 1-1 4 6 4 14 4 14 15 6 15-8 15-15 8-15-6Z"
          fill="#b9532f"
        />
        <Line d="M-11-5Q-11 3-6 7" colour="#efb08a" width={2} />
      </Inked>
    </>
  );
}
