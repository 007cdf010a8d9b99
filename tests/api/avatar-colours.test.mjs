// Files whose numbers mean other colours than sRGB's, as their ICC profiles say.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import sharp from 'sharp';
import {
  assertColour,
  assertQuadrants,
  avatarOf,
  decode,
  draw,
  quadrants,
  QUADRANTS,
  upload,
} from './support/images.mjs';
import { peakMegabytesOf } from './support/memory.mjs';
import { useServer } from './support/server.mjs';

const JPEG_START_BYTES = 2;
const SEGMENT_BYTES = 65_000;

/** The numbers that a file stores, with its profile left aside. */
const storedIn = async (file) => decode(await sharp(file, { ignoreIcc: true }).png().toBuffer());

function withProfile(jpeg, profile) {
  const count = Math.ceil(profile.length / SEGMENT_BYTES);
  const segments = Array.from({ length: count }, (_, index) => {
    const part = profile.subarray(index * SEGMENT_BYTES, (index + 1) * SEGMENT_BYTES);
    const head = packed([(0xffe2 << 16) | (part.length + 16), 'ICC_PROFILE\0']);
    return Buffer.concat([head, Buffer.from([index + 1, count]), part]);
  });
  const [start, rest] = [jpeg.subarray(0, JPEG_START_BYTES), jpeg.subarray(JPEG_START_BYTES)];
  return Buffer.concat([start, ...segments, rest]);
}

/** Of texts, as they stand, and numbers, as four bytes each. */
const packed = (parts) =>
  Buffer.concat(
    parts.map((part) => {
      if (typeof part !== 'number') return Buffer.from(part, 'latin1');
      return Buffer.from([part >> 24, part >> 16, part >> 8, part]);
    }),
  );

/** A version 2 profile of a display, with one tag. */
function profileOf(space, tag, content) {
  const header = Buffer.alloc(128);
  packed([144 + content.length, 0, 2 << 24, `mntr${space}XYZ `, 0, 0, 0, 'acsp']).copy(header);
  return packed([header, 1, tag, 144, content.length, content]);
}

/** A curve with no points: greys are in proportion to light. */
const linearGreyProfile = () => profileOf('GRAY', 'kTRC', packed(['curv', 0, 0]));

/** One step that changes nothing, listed again and again. */
function endlessProfile(steps) {
  const one = 0x3f800000;
  const step = packed(['matf', 0, 0x30003, one, 0, 0, 0, one, 0, 0, 0, one, 0, 0, 0]);
  const places = Buffer.alloc(8 * steps, packed([16 + 8 * steps, step.length]));
  return profileOf('RGB ', 'D2B0', packed(['mpet', 0, 0x30003, steps, places, step]));
}

/** It promises a table of 255 points on each side, which is 100 MB. */
function boastfulProfile() {
  const matrix = [1, 0, 0, 0, 1, 0, 0, 0, 1].map((value) => value << 16);
  const curves = [0x20002, 0xffff, 0xffff, 0xffff];
  return profileOf('RGB ', 'A2B0', packed(['mft2', 0, 0x0303ff00, ...matrix, ...curves]));
}

describe("an avatar's colours", () => {
  const server = useServer();
  let user;
  before(async () => (user = await server.guest()));

  async function madeFrom(file) {
    await upload(user, file);
    return avatarOf(user, '?format=png');
  }

  for (const format of ['jpeg', 'png', 'webp']) {
    it(`are those of a ${format} in Display P3`, async () => {
      const file = await quadrants().withIccProfile('p3').toFormat(format).toBuffer();
      const [storedRed] = (await storedIn(file)).at(400, 100);
      assert.ok(storedRed - QUADRANTS[1][0] > 40, 'its green has much more red than in sRGB');
      assertQuadrants(await madeFrom(file), QUADRANTS, 16);
    });
  }

  it('keep their transparency', async () => {
    const glass = [30, 180, 50, 128];
    const image = draw(64, 64, () => glass).withIccProfile('p3');
    assertColour((await madeFrom(await image.png().toBuffer())).at(32, 32), glass);
  });

  it("are those of a CMYK JPEG, whose printer's profile takes several segments", async () => {
    const file = await quadrants().withIccProfile('cmyk').jpeg({ quality: 95 }).toBuffer();
    const { space, icc } = await sharp(file).metadata();
    assert.deepEqual([space, icc.length > 0x10000], ['cmyk', true]);
    const shown = await decode(await sharp(file).png().toBuffer());
    const places = [100, 300].flatMap((y) => [200, 400].map((x) => shown.at(x, y)));
    assertQuadrants(await madeFrom(file), places);
  });

  it('are those of a grey JPEG with a curve of its own', async () => {
    const half = draw(64, 64, () => [128, 128, 128, 255]).toColourspace('b-w');
    const file = withProfile(await half.jpeg().toBuffer(), linearGreyProfile());
    assertColour((await madeFrom(file)).at(32, 32), [188, 188, 188, 255], 4);
  });

  it('are left as they are by a profile that is damaged, or is for other channels', async () => {
    const plain = await quadrants().jpeg().toBuffer();
    const { icc } = await sharp(
      await quadrants().withIccProfile('p3').jpeg().toBuffer(),
    ).metadata();
    for (const profile of [icc.subarray(0, 200), Buffer.from('no profile'), linearGreyProfile()])
      assertQuadrants(await madeFrom(withProfile(plain, profile)));
  });

  it('cost little for a profile that asks for endless time or memory', async () => {
    const plain = await quadrants().jpeg().toBuffer();
    const peak = await peakMegabytesOf(server, async () => {
      for (const profile of [boastfulProfile(), endlessProfile(400_000)])
        assertQuadrants(await madeFrom(withProfile(plain, profile)));
    });
    assert.ok(peak < 50, `${peak} MB`);
  });

  it('are left as they are by a PNG with several profiles, none of which is inflated', async () => {
    const png = await quadrants().withIccProfile('p3').png().toBuffer();
    const start = png.indexOf('iCCP') - 4;
    const end = start + png.readUInt32BE(start) + 12;
    const picture = await madeFrom(Buffer.concat([png.subarray(0, end), png.subarray(start)]));
    assertColour(picture.at(192, 64), (await storedIn(png)).at(400, 100));
  });
});
