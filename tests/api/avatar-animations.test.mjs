import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import sharp from 'sharp';
import { refused } from './support/client.mjs';
import { avatarOf, decode, difference, quadrants, upload } from './support/images.mjs';
import { peakMegabytesOf } from './support/memory.mjs';
import { useServer } from './support/server.mjs';

function littleEndian(size, ...values) {
  const bytes = Buffer.alloc(size * values.length);
  values.forEach((value, at) => bytes.writeUIntLE(value, at * size, size));
  return bytes;
}

function chunk(type, ...parts) {
  const body = Buffer.concat(parts);
  const padding = Buffer.alloc(body.length % 2);
  return Buffer.concat([Buffer.from(type), littleEndian(4, body.length), body, padding]);
}

/** An animation of two frames, each of which is `[left, top, width, height]` on the canvas. */
async function animation([canvasWidth, canvasHeight], [left, top, width, height], options) {
  const ANIMATED_WITH_ALPHA = 0x12;
  const frameOf = async (image) => {
    const still = await image.webp(options).toBuffer();
    const head = littleEndian(3, left / 2, top / 2, width - 1, height - 1, 100);
    const pixels = still.subarray(still.toString('latin1', 12, 16) === 'VP8X' ? 30 : 12);
    return chunk('ANMF', head, Buffer.alloc(1), pixels);
  };
  const image = sharp(await quadrants(64, 64).png().toBuffer()).resize(width, height, {
    fit: 'fill',
  });
  if (options?.alphaQuality) image.ensureAlpha(0.5);
  return chunk(
    'RIFF',
    Buffer.from('WEBP'),
    chunk(
      'VP8X',
      littleEndian(4, ANIMATED_WITH_ALPHA),
      littleEndian(3, canvasWidth - 1, canvasHeight - 1),
    ),
    chunk('ANIM', Buffer.alloc(6)),
    await frameOf(image.clone()),
    await frameOf(image.clone().flip()),
  );
}

/** What can be seen of a picture: a transparent pixel may have any colour. */
const onBlack = async (image) => decode(await image.flatten().png().toBuffer());

describe("an animated WebP's first frame", () => {
  const server = useServer();
  let user;
  before(async () => (user = await server.guest()));

  async function assertAsLibvipsShows(canvas, frame, options) {
    const file = await animation(canvas, frame, options);
    await upload(user, file);
    const { data, width } = await avatarOf(user);
    assert.equal(width, Math.min(256, ...canvas));
    const expected = await sharp(await sharp(file).png().toBuffer())
      .resize(width, width)
      .png()
      .toBuffer();
    const made = sharp(data, { raw: { width, height: width, channels: 4 } });
    const distance = difference(await onBlack(made), await onBlack(sharp(expected)));
    assert.ok(distance < 3, `${frame} on ${canvas} is ${distance} away`);
  }

  it('keeps its head and feet, and its place on the canvas', async () => {
    for (const options of [{ lossless: true }, {}, { alphaQuality: 100 }])
      await assertAsLibvipsShows([512, 512], [176, 16, 160, 480], options);
    assert.equal((await avatarOf(user)).at(10, 128)[3], 0);
  });

  it('is cropped with the canvas, wherever it lies and whatever their sizes', async () => {
    let seed = 1;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    const placeIn = (room) => {
      const start = 2 * below(room >> 1);
      return [start, 1 + below(room - start)];
    };
    await assertAsLibvipsShows([900, 300], [0, 0, 200, 300]);
    await assertAsLibvipsShows([900, 900], [898, 898, 1, 1]);
    for (let round = 0; round < 24; round++) {
      const canvas = [150 + below(600), 150 + below(600)];
      const [[left, width], [top, height]] = canvas.map(placeIn);
      await assertAsLibvipsShows(canvas, [left, top, width, height], { lossless: round % 2 > 0 });
    }
  });

  it('takes no memory for the rest of a large canvas', async () => {
    const file = await animation([8000, 8000], [4000, 4000, 400, 400]);
    const megabytes = await peakMegabytesOf(server, () => upload(user, file));
    assert.ok(megabytes < 20, `${megabytes} MB`);
    assert.equal((await avatarOf(user)).at(134, 134)[3], 255);
  });

  it('is refused outside its canvas, or on one that is too large', async () => {
    const outside = await animation([300, 300], [200, 0, 102, 100]);
    await refused(upload(user, outside), 'damaged_image', /not within its canvas/);
    await refused(upload(user, await animation([9000, 9000], [0, 0, 8, 8])), 'image_too_large');
  });
});
