import type { JSX } from 'preact';
import { BROWN, WHITE } from './inks';
import { Band, Beads, Line, Shade } from './pen';
import { Cap, Doublet, Fist, Ground, Head, Holding, Puff, type Livery } from './person';

function Legs({ livery }: { livery: Livery }): JSX.Element {
  return (
    <>
      <path
        d="M78 186C77 205 81 216 82 225 77 240 83 254 84 266H93C94 252 98 240 95 225 98 214 100 200 100 186Z"
        fill={WHITE}
      />
      <path
        d="M101 186C102 202 106 214 108 225 105 240 111 254 112 266H121C121 252 125 238 121 224 123 212 124 200 122 186Z"
        fill={livery.trim}
      />
      <Line d="M83 227H94M109 227 120 226" colour={livery.cloak} width={3} />
      <path
        d="M81 250 88 254 96 250 93 264 95 275H68Q68 271 83 266ZM109 250 116 254 124 249 122 266Q137 271 137 275H110L112 264Z"
        fill={BROWN}
      />
    </>
  );
}

export function Sota({ livery }: { livery: Livery }): JSX.Element {
  return (
    <>
      <Ground />
      <path
        d="M80 94C60 120 54 170 48 212Q60 208 70 216 100 208 128 214 134 207 144 208C138 170 132 120 120 94Z"
        fill={livery.cloak}
      />
      <Shade d="M74 130 70 216Q100 208 128 214L126 130Z" />
      <Legs livery={livery} />
      <path
        d="M84 144H116C124 158 130 176 132 192Q100 204 68 192C70 176 76 158 84 144Z"
        fill={livery.coat}
      />
      <Shade d="M87 148 76 192 82 194ZM96 148 92 196H98ZM105 148 108 196 114 195ZM113 148 123 193 128 192Z" />
      <path d="M69 185Q100 197 131 185L132 193Q100 205 68 193Z" fill={livery.trim} />
      <Beads d="M73 190.5Q100 200 129 190" colour={WHITE} width={2.6} gap={6.8} />
      <Band d="M74 108 60 130 77 143M126 108 138 138 153 131" colour={livery.coat} width={11} />
      <g transform="translate(100 90)">
        <Doublet livery={livery} />
      </g>
      <Puff at={[75, 105, 1, 25]} livery={livery} />
      <Puff at={[125, 105, 1, -22]} livery={livery} />
      <Fist at={[82, 145, 0.95, 30]} />
      <g transform="translate(100 66)">
        <Head hair={livery.hair} />
        <Cap colour={livery.cloak} band={livery.coat} />
      </g>
      <Holding suit={livery.suit} at={[159, 128]} />
    </>
  );
}
