// The time and memory of an upload, from request to reply, beside libvips doing only the image work.
import assert from 'node:assert/strict';
import sharp from 'sharp';
import { photo, upload } from '../api/support/images.mjs';
import { peakMegabytesOf } from '../api/support/memory.mjs';
import { Server } from '../api/support/server.mjs';

const ROUNDS = Number(process.env.ROUNDS ?? 15);
const TARGET = { milliseconds: 100, megabytes: 20 };
const CASES = [
  { name: '12-megapixel JPEG', size: [4032, 3024], progressive: false, target: TARGET },
  { name: '12-megapixel progressive JPEG', size: [4032, 3024], progressive: true, target: TARGET },
  { name: '50-megapixel JPEG', size: [8160, 6144], progressive: false },
];

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const withLibvips = (file) =>
  sharp(file).rotate().resize(256, 256).webp({ quality: 88 }).toBuffer();

async function millisecondsOf(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** On a new server, so that the first upload finds no memory that an earlier one left behind. */
async function measure(file) {
  const server = new Server();
  try {
    const user = await (await server.start()).guest();
    const [ours, theirs, peaks] = [[], [], []];
    const timeUpload = async () => ours.push(await millisecondsOf(() => upload(user, file)));
    for (let round = 0; round < ROUNDS; round++) {
      peaks.push(await peakMegabytesOf(server, timeUpload));
      theirs.push(await millisecondsOf(() => withLibvips(file)));
    }
    return { milliseconds: median(ours), baseline: median(theirs), megabytes: Math.max(...peaks) };
  } finally {
    await server.remove();
  }
}

function report({ name, target }, file, { milliseconds, baseline, megabytes }) {
  const ratio = (milliseconds / baseline).toFixed(2);
  console.log(
    `${name} of ${(file.length / 1e6).toFixed(1)} MB: ${milliseconds.toFixed(0)} ms, ` +
      `${ratio} times libvips (${baseline.toFixed(0)} ms); at most ${megabytes.toFixed(1)} MB more`,
  );
  if (!target) return;
  const isMet = milliseconds < target.milliseconds && megabytes < target.megabytes;
  const verdict = isMet ? 'met' : 'MISSED';
  console.log(`  target, under ${target.milliseconds} ms and ${target.megabytes} MB: ${verdict}`);
}

assert.ok(ROUNDS > 0, 'ROUNDS must be a positive number');
sharp.cache(false);
console.log(`Uploading an avatar (median of ${ROUNDS})`);
for (const one of CASES) {
  const image = await photo(...one.size);
  const file = await image.jpeg({ quality: 92, progressive: one.progressive }).toBuffer();
  report(one, file, await measure(file));
}
