// The emblems cut down to a silhouette that reads at 10 px. Each fits a square of 36 round the origin.
import type { JSX } from 'preact';
import { AMBER, BLUE, GOLD, PALE_GOLD, RED, SKY } from './inks';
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
        <g transform="rotate(-30)">
          <path
            d="M-2.8 18-3.5 5-6.5 1.5-5-1-6.5-7C-9-15-5-19.5 0-19.5S9-15 7-9L8.5-6 5.5-3C4 4 3 10 3.2 18Q0 20-2.8 18Z"
            fill="#3d9a45"
          />
          <Line d="M-2.5-14Q-3.5-10-1.5-3L-.5 8" colour="#c5e58f" width={1.8} />
          <circle cx="2.4" cy="-11" r="1.8" fill={GOLD} stroke-width=".8" />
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
