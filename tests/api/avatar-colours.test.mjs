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
import { useServer } from './support/server.mjs';

const JPEG_START_BYTES = 2;

/** The numbers that a file stores, with its profile left aside. */
const storedIn = async (file) => decode(await sharp(file, { ignoreIcc: true }).png().toBuffer());

function withProfile(jpeg, profile) {
  const body = Buffer.concat([Buffer.from('ICC_PROFILE\0\x01\x01', 'latin1'), profile]);
  const head = Buffer.from([0xff, 0xe2, (body.length + 2) >> 8, body.length + 2]);
  const [start, rest] = [jpeg.subarray(0, JPEG_START_BYTES), jpeg.subarray(JPEG_START_BYTES)];
  return Buffer.concat([start, head, body, rest]);
}

/** A version 2 profile of greys that are in proportion to light: one tag, a curve with no points. */
function linearGreyProfile() {
  const profile = Buffer.alloc(156);
  profile.writeUInt32BE(profile.length, 0);
  profile.write('\x02\0\0\0mntrGRAYXYZ ', 8, 'latin1');
  profile.write('acsp', 36);
  profile.writeUInt32BE(1, 128);
  profile.write('kTRC\0\0\0\x90\0\0\0\x0ccurv', 132, 'latin1');
  return profile;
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
});
