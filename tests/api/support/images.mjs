// Making images and reading them back, with libvips: it shares no code with the server's own.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import sharp from 'sharp';

sharp.concurrency(1);

export const QUADRANTS = [
  [220, 30, 30, 255],
  [30, 180, 50, 255],
  [30, 60, 220, 255],
  [240, 220, 40, 255],
];

/** `colourAt(x, y)` gives RGBA. */
export function draw(width, height, colourAt) {
  const pixels = Buffer.alloc(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels.set(colourAt(x, y), (y * width + x) * 4);
  }
  return sharp(pixels, { raw: { width, height, channels: 4 } });
}

/** Four colours in the centre square, and black in what a crop should cut away. */
export function quadrants(width = 600, height = 400) {
  const half = Math.min(width, height) / 2;
  return draw(width, height, (x, y) => {
    const [right, down] = [x + 0.5 - width / 2, y + 0.5 - height / 2];
    if (Math.abs(right) > half || Math.abs(down) > half) return [0, 0, 0, 255];
    return QUADRANTS[(right > 0) + 2 * (down > 0)];
  }).removeAlpha();
}

/** The same, as large as a camera's. */
export const largeQuadrants = (width, height) =>
  quadrants(width / 16, height / 16).resize(width, height, { kernel: 'nearest' });

/** Smooth shapes under grain, so that it compresses about as badly as a photograph. */
export async function photo(width, height) {
  const noise = (side) =>
    sharp(randomBytes(side * side * 3), { raw: { width: side, height: side, channels: 3 } });
  const grain = await noise(512).greyscale().ensureAlpha(0.09).png().toBuffer();
  const shapes = await noise(48).resize(width, height).raw().toBuffer();
  return sharp(shapes, { raw: { width, height, channels: 3 } })
    .composite([{ input: grain, tile: true }])
    .removeAlpha();
}

export async function decode(file) {
  const { data, info } = await sharp(file)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = (x, y) => [...data.subarray((y * info.width + x) * 4).subarray(0, 4)];
  return { data, width: info.width, height: info.height, at };
}

export function assertColour(actual, expected, tolerance = 12) {
  const isNear = expected.every((value, index) => Math.abs(actual[index] - value) <= tolerance);
  assert.ok(isNear, `the colour is ${actual}, not ${expected}`);
}

/** Looks near the edges as well as the middle, which is where a wrong crop shows. */
export function assertQuadrants(picture, expected = QUADRANTS, tolerance = undefined) {
  assert.equal(picture.width, picture.height);
  const place = (isFar, inset) => Math.floor(picture.width * (isFar ? 1 - inset : inset));
  for (const inset of [0.03, 0.25, 0.45]) {
    expected.forEach((colour, index) =>
      assertColour(picture.at(place(index % 2, inset), place(index > 1, inset)), colour, tolerance),
    );
  }
}

/** The mean difference of two pictures' bytes. */
export function difference(a, b) {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  return a.data.reduce((sum, value, at) => sum + Math.abs(value - b.data[at]), 0) / a.data.length;
}

export const upload = (client, file, type = 'application/octet-stream') =>
  client.put('/v1/me/avatar', file, { 'content-type': type });

/** With no token, as an <img> asks. */
export function fetchAvatar(client, query = '', headers = {}) {
  return client.server.anonymous.request('GET', `/v1/users/${client.id}/avatar${query}`, {
    headers,
  });
}

export async function avatarOf(client, query) {
  const { status, bytes } = await fetchAvatar(client, query);
  assert.equal(status, 200);
  return decode(bytes);
}
