import type { JSX } from 'preact';
import { BROWN, GOLD, INK, RED, WHITE } from './inks';
import { Band, Beads, Line, Mirrored, Shade, Stamp } from './pen';
import { Fist, Ground, Head, Holding, type Livery } from './person';

/** Drawn round x = 0, as the robes are the same on both sides. */
function Robes({ livery }: { livery: Livery }): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="M4 264H16Q26 272 25 277H5Z" fill={BROWN} />
      </Mirrored>
      <path d="M-20 100H20L32 266Q0 272-32 266Z" fill={livery.cloak} />
      <path d="M-5 160H5L8 262H-8Z" fill={GOLD} stroke-width="1" />
      <Beads d="M0 174V254" colour={RED} width={4.5} gap={11} />
      <path d="M-31 256Q0 262 31 256L32 266Q0 272-32 266Z" fill={GOLD} />
      <path d="M-20 154Q0 159 20 154V162Q0 167-20 162Z" fill={GOLD} />
      <Mirrored>
        <path
          d="M14 96 34 102C48 140 52 210 60 264Q44 272 26 269C20 220 16 160 14 96Z"
          fill={livery.coat}
        />
        <Shade d="M35 160Q38 220 42 269L48 268Q42 210 35 160M43 150Q48 220 55 266L60 264Q52 190 43 150" />
        <path d="M11 110C13 160 17 220 22 270L34 270C28 220 24 160 22 110Z" fill={WHITE} />
        <path d="M18 140v4M20 164v4M22 188v4M23.5 212v4M25.5 236v4M27.5 258v4" stroke-width="2.4" />
      </Mirrored>
    </>
  );
}

function Cape(): JSX.Element {
  return (
    <>
      <path
        d="M-10 88C-28 92-39 100-41 120Q-32 129-21 126-10 134 0 129 10 134 21 126 32 129 41 120C39 100 28 92 10 88Z"
        fill={WHITE}
      />
      <Mirrored>
        <Line d="M33 113v4M26 101v4M22 116v4" colour={INK} width={2.4} />
      </Mirrored>
      <Beads d="M-18 96Q0 146 18 96" colour={INK} width={6} gap={5} />
      <Beads d="M-18 96Q0 146 18 96" colour={GOLD} width={4} gap={5} />
      <Stamp name="card-arms" at={[0, 130, 0.55]} />
    </>
  );
}

function CrownedHead({ beard }: { beard: string }): JSX.Element {
  return (
    <>
      <Head hair={beard} />
      <path
        d="M-12 4Q-8 13-3 13H7Q12 12 13 4C17 20 10 30 2 37-8 31-16 20-12 4Z"
        fill={beard}
        stroke-width="1.1"
      />
      <path d="M-5 18Q-5 25-2 29M2 19V31M8 18Q8 24 6 28" stroke-width=".6" />
      <path d="M3 8.5Q-3 7-8 14-1 14 3 10.5 6 14 12 13 8 7 3 8.5" fill={beard} stroke-width=".9" />
      <Stamp name="card-crown" at={[0, -9]} />
    </>
  );
}

export function Rei({ livery }: { livery: Livery }): JSX.Element {
  return (
    <>
      <Ground />
      <g transform="translate(98)">
        <Robes livery={livery} />
      </g>
      <Band d="M66 122 60 150 72 160M130 120 140 144 153 136" colour={livery.coat} width={14} />
      <g transform="translate(98)">
        <Cape />
      </g>
      <Band d="M90 186 52 124" colour={GOLD} width={3} />
      <path
        d="M0 0C-4-2-9 0-9-6-9-10-4-10-2-5-6-12-3-16 0-20 3-16 6-12 2-5 4-10 9-10 9-6 9 0 4-2 0 0"
        fill={GOLD}
        transform="translate(53 126)rotate(-31)"
      />
      <Fist at={[76, 163, 1, -30]} />
      <g transform="translate(97 66)scale(1.06)">
        <CrownedHead beard={livery.beard} />
      </g>
      <Holding suit={livery.suit} at={[160, 130]} />
    </>
  );
}
