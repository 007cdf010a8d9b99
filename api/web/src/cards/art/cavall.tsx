import type { JSX } from 'preact';
import { BROWN, GOLD, INK, WHITE } from './inks';
import { Band, Beads, Line, Shade } from './pen';
import { Cap, Doublet, Fist, Ground, Head, Holding, Puff, type Livery } from './person';

const FAR_LEGS =
  'M58 192C48 194 38 198 30 204 26 207 27 212 30 216L39 232 41 238 49 234 46 229 39 213C50 214 60 214 70 210Z' +
  'M128 206C128 220 134 230 139 237L130 257 126 264 135 266 137 260 150 239 150 208Z';

const BODY =
  'M48 114C70 110 84 134 94 162 108 170 124 168 138 164 158 160 171 172 169 192 168 204 162 212 161 220' +
  ' 161 226 167 231 168 236L165 256 167 263 157 265 158 257 158 240C150 232 140 224 135 210 120 220 98 220 86 216' +
  ' 84 226 81 233 81 242L79 258 81 265H70L72 258 71 242C70 232 66 222 64 212 52 206 48 192 52 178 55 168 57 158 54 147' +
  ' 51 153 45 155 41 155 38 159 37 164 33 167 27 171 17 166 18 158 21 148 27 137 30 128 33 120 40 115 48 114Z';

function Horse({ livery }: { livery: Livery }): JSX.Element {
  return (
    <>
      <path
        d="M160 170C182 160 187 184 184 204 182 220 187 232 180 246 178 240 177 236 177 230L173 236C170 218 176 196 166 182Z"
        fill={livery.mane}
      />
      <path d={FAR_LEGS} fill={livery.horse} />
      <Shade d={FAR_LEGS} />
      <path d="M36 121Q31 112 34 105 41 109 43 117Z" fill={livery.horse} />
      <path d={BODY} fill={livery.horse} />
      <Shade d="M54 147C62 156 60 172 53 180 55 168 57 158 54 147M86 216C98 220 120 220 135 210L133 203C118 212 100 212 87 208Z" />
      <path
        d="M54 147Q56 138 49 135M86 216Q88 206 85 199M135 210Q132 198 138 188M20 164 27 161"
        stroke-width="1"
      />
      <path
        d="M70 265H81L82 273H66ZM157 265 167 263 169 272H153ZM126 264 135 266V273H121ZM41 238 49 234 55 240 45 247Z"
        fill="#4a3a32"
      />
      <path
        d="M46 114C70 102 90 128 98 164Q88 162 86 154L82 158Q76 150 76 142L71 145Q66 136 66 129L61 132Q54 124 53 119Z"
        fill={livery.mane}
      />
      <path d="M48 115C38 112 30 120 28 131 35 128 42 124 48 115" fill={livery.mane} />
      <path d="M45 121Q43 110 49 103 55 111 52 121" fill={livery.horse} />
      <path
        d="M34 136Q37 131 41 133 39 138 34 136M22 157Q22 154 24 154"
        fill={INK}
        stroke-width="1.1"
      />
    </>
  );
}

function Harness({ livery }: { livery: Livery }): JSX.Element {
  return (
    <>
      <Band d="M53 182Q72 190 92 174M138 176Q154 184 168 180" colour={livery.coat} width={4.5} />
      <Beads d="M56 183Q72 189 90 175M144 179Q154 183 167 180" colour={WHITE} width={2} gap={6} />
      <path d="M91 161Q114 170 138 163L141 204Q116 212 92 205Z" fill={livery.cloak} />
      <Line d="M96 168V201Q116 207 136 201L134 170" colour={GOLD} width={2} />
      <Line
        d="M52 123 34 158M24 148Q32 149 38 158M33 158Q62 176 86 146"
        colour={livery.cloak}
        width={2.2}
      />
      <circle cx="33" cy="158" r="2.6" fill={GOLD} stroke-width=".9" />
    </>
  );
}

function Rider({ livery }: { livery: Livery }): JSX.Element {
  return (
    <>
      <path
        d="M118 92C140 104 140 136 164 154Q150 156 146 166 134 160 120 164Z"
        fill={livery.cloak}
      />
      <path d="M104 154C96 164 90 174 91 184L97 200 109 196 105 184 124 166Z" fill={livery.trim} />
      <path d="M92 190 108 186 109 214 111 223 88 226Q88 221 99 215Z" fill={BROWN} />
      <Line d="M97 227 101 217 105 226Z" colour={GOLD} width={1.6} />
      <path d="M98 143H129Q136 156 135 170 112 176 92 162Z" fill={livery.coat} />
      <Shade d="M106 148 101 166 106 168ZM116 148 114 171 120 172ZM125 148 127 171 132 171Z" />
      <Band d="M93 108 92 130 87 140M136 108 144 132 156 126" colour={livery.coat} width={10} />
      <g transform="translate(114 90)scale(-.95 1)">
        <Doublet livery={livery} />
      </g>
      <Puff at={[93, 105, 0.9, 10]} livery={livery} />
      <Puff at={[135, 105, 0.9, -20]} livery={livery} />
      <Fist at={[85, 145, 0.9, 120]} />
      <g transform="translate(113 67)scale(-.95 .95)">
        <Head hair={livery.hair} />
        <Cap colour={livery.coat} band={livery.trim} />
      </g>
      <Holding suit={livery.suit} at={[162, 122, 0.92]} />
    </>
  );
}

export function Cavall({ livery }: { livery: Livery }): JSX.Element {
  return (
    <>
      <Ground />
      <Horse livery={livery} />
      <Harness livery={livery} />
      <Rider livery={livery} />
    </>
  );
}
