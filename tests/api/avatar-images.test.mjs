import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import sharp from 'sharp';
import { refused } from './support/client.mjs';
import {
  assertColour,
  assertQuadrants,
  avatarOf,
  decode,
  difference,
  draw,
  fetchAvatar,
  largeQuadrants,
  photo,
  quadrants,
  QUADRANTS,
  upload,
} from './support/images.mjs';
import { peakMegabytesOf } from './support/memory.mjs';
import { useServer } from './support/server.mjs';

const FORMATS = ['jpeg', 'png', 'webp'];
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const afterStart = (jpeg, bytes) => Buffer.concat([jpeg.subarray(0, 2), bytes, jpeg.subarray(2)]);

/** Which stored quadrant is shown in each place, for the orientations 1 to 8 of EXIF. */
const SHOWN = ['0123', '1032', '3210', '2301', '0213', '2031', '3120', '1302'];
const shownFor = (orientation) => [...SHOWN[orientation - 1]].map((index) => QUADRANTS[index]);

/** Each makes a file, and says what libvips must find it to be. */
const KINDS = {
  'a baseline JPEG': [
    (image) => image.jpeg(),
    { isProgressive: false, chromaSubsampling: '4:2:0' },
  ],
  'a JPEG with full colour': [
    (image) => image.jpeg({ chromaSubsampling: '4:4:4' }),
    { chromaSubsampling: '4:4:4' },
  ],
  'a progressive JPEG': [(image) => image.jpeg({ progressive: true }), { isProgressive: true }],
  'a PNG': [(image) => image.png(), { channels: 3 }],
  'a palette PNG': [(image) => image.png({ palette: true, colours: 16 }), { isPalette: true }],
  'a 16-bit PNG': [(image) => image.toColourspace('rgb16').png(), { depth: 'ushort' }],
  'an interlaced PNG': [(image) => image.png({ progressive: true }), { isProgressive: true }],
  'a lossy WebP': [(image) => image.webp(), { format: 'webp' }],
  'a lossless WebP': [(image) => image.webp({ lossless: true }), { format: 'webp' }],
};

async function assertIs(file, traits) {
  const found = await sharp(file).metadata();
  for (const [name, value] of Object.entries(traits)) assert.equal(found[name], value, name);
}

describe('an avatar', () => {
  const server = useServer();
  let user;
  before(async () => (user = await server.guest()));

  async function madeFrom(image) {
    await upload(user, Buffer.isBuffer(image) ? image : await image.toBuffer());
    return avatarOf(user);
  }

  for (const [name, [encode, traits]] of Object.entries(KINDS)) {
    it(`is the centre square of ${name}`, async () => {
      for (const image of [quadrants(601, 403), quadrants(333, 777)]) {
        const file = await encode(image).toBuffer();
        await assertIs(file, traits);
        const picture = await madeFrom(file);
        assert.equal(picture.width, 256);
        assertQuadrants(picture);
      }
    });
  }

  for (const format of FORMATS) {
    it(`is upright for all eight orientations of a ${format}`, async () => {
      for (let orientation = 1; orientation <= 8; orientation++) {
        const image = quadrants(180, 120).withMetadata({ orientation });
        const file = await image.toFormat(format, { quality: 95 }).toBuffer();
        assertQuadrants(await madeFrom(file), shownFor(orientation), 20);
      }
    });

    it(`keeps nothing of a ${format}'s metadata`, async () => {
      const secret = 'Carrer-Major-7';
      const image = quadrants().withExif({ IFD0: { Artist: secret } });
      const file = await image.withIccProfile('srgb').toFormat(format).toBuffer();
      assert.ok(file.includes(secret));
      await upload(user, file);
      for (const query of ['', '?format=png']) {
        const { bytes } = await fetchAvatar(user, query);
        const { exif, icc, xmp, comments } = await sharp(bytes).metadata();
        assert.deepEqual([exif, icc, xmp, comments].filter(Boolean), []);
        assert.ok(!bytes.includes(secret));
      }
    });

    it(`averages a ${format}'s fine detail instead of sampling it`, async () => {
      const board = draw(701, 701, (x, y) => ((x + y) % 2 ? [255, 255, 255, 255] : [0, 0, 0, 255]));
      const grey = await decode(
        await draw(256, 256, () => [128, 128, 128, 255])
          .png()
          .toBuffer(),
      );
      assert.ok(difference(await madeFrom(board.toFormat(format)), grey) < 5);
    });

    it(`is not enlarged from a small ${format}`, async () => {
      for (const side of [1, 3, 255]) {
        const image = draw(side, side + 1, () => QUADRANTS[1]);
        const picture = await madeFrom(image.toFormat(format, { progressive: true }));
        assert.deepEqual([picture.width, picture.height], [side, side]);
        assertColour(picture.at(side - 1, side - 1), QUADRANTS[1]);
      }
    });
  }

  it('follows big-endian EXIF, as iPhones write it, and ignores EXIF that is nonsense', async () => {
    const jpeg = await quadrants().jpeg().toBuffer();
    const withExif = (directory, value) =>
      afterStart(
        jpeg,
        hex(`ffe1 001e 457869660000 4d4d002a ${directory} 0001 0112 0003 00000001 ${value} 0000`),
      );
    assertQuadrants(await madeFrom(withExif('00000008', '0006')), shownFor(6));
    assertQuadrants(await madeFrom(withExif('00000008', '0009')));
    assertQuadrants(await madeFrom(withExif('ffffffff', '0006')));
  });

  it('is made from a JPEG with stray bytes, a thumbnail before it and a video after', async () => {
    const thumbnail = await draw(8, 8, () => QUADRANTS[0])
      .jpeg()
      .toBuffer();
    const segment = Buffer.concat([hex('ffe2 0000'), thumbnail, hex('0000')]);
    segment.writeUInt16BE(thumbnail.length + 2, 2);
    const jpeg = afterStart(await quadrants().jpeg().toBuffer(), segment);
    assertQuadrants(await madeFrom(Buffer.concat([jpeg, Buffer.from('....ftypmp42'), thumbnail])));
  });

  // Cameras write these and libvips does not: quadrants(180, 120), by `cjpeg -restart 1 -sample 2x1`.
  it('is made from a JPEG with restart markers', async () => {
    const file = readFileSync(new URL('fixtures/restart-markers.jpg', import.meta.url));
    assert.ok(file.includes(hex('ffd7')));
    assertQuadrants(await madeFrom(file), QUADRANTS, 20);
  });

  it('is the same from a large progressive JPEG as from a baseline one, in any colours', async () => {
    const large = largeQuadrants(2576, 2608).extend({ right: 3, bottom: 9 });
    for (const space of ['b-w', 'cmyk', 'srgb']) {
      const made = (progressive) =>
        madeFrom(
          large.clone().toColourspace(space).jpeg({ progressive, chromaSubsampling: '4:4:4' }),
        );
      assert.equal(difference(await made(true), await made(false)), 0, space);
    }
  });

  it('is made from a CMYK JPEG', async () => {
    const file = await quadrants().toColourspace('cmyk').jpeg({ quality: 95 }).toBuffer();
    await assertIs(file, { space: 'cmyk' });
    // It has no profile, so the colours are those of the inks alone.
    const inks = await sharp(file)
      .pipelineColourspace('cmyk')
      .toColourspace('cmyk')
      .raw()
      .toBuffer();
    const expected = [100 * 600 + 200, 100 * 600 + 400, 300 * 600 + 200, 300 * 600 + 400].map(
      (at) => [0, 1, 2].map((ink) => ((255 - inks[at * 4 + ink]) * (255 - inks[at * 4 + 3])) / 255),
    );
    const picture = await madeFrom(file);
    assertQuadrants(picture, expected);
    assertQuadrants(picture, QUADRANTS, 75);
  });

  it('is made from grey images', async () => {
    const greys = [20, 90, 160, 230].map((level) => [level, level, level, 255]);
    for (const [space, format] of [
      ['b-w', 'jpeg'],
      ['b-w', 'png'],
      ['grey16', 'png'],
    ]) {
      const image = draw(400, 400, (x, y) => greys[(x >= 200) + 2 * (y >= 200)]).removeAlpha();
      const file = await image.toColourspace(space).toFormat(format).toBuffer();
      await assertIs(file, { channels: 1 });
      assertQuadrants(await madeFrom(file), greys);
    }
  });

  it('keeps transparency, and takes no colour from what is transparent', async () => {
    const [red, unseen] = [QUADRANTS[0], [0, 255, 0, 0]];
    const image = draw(512, 512, (x, y) => (y < 128 || (y < 384 && x % 2) ? red : unseen));
    for (const [format, options] of [
      ['png', {}],
      ['png', { palette: true }],
      ['webp', { lossless: true }],
    ]) {
      await upload(user, await image.clone().toFormat(format, options).toBuffer());
      for (const query of ['', '?format=png']) {
        const picture = await avatarOf(user, query);
        assertColour(picture.at(128, 30), red);
        assertColour(picture.at(128, 128), [...red.slice(0, 3), 128]);
        assert.equal(picture.at(128, 230)[3], 0);
      }
    }
  });

  it('is the first frame of an animated WebP', async () => {
    const frames = [quadrants(300, 300), quadrants(300, 300).negate()];
    const files = await Promise.all(frames.map((frame) => frame.png().toBuffer()));
    const file = await sharp(files, { join: { animated: true } })
      .webp()
      .toBuffer();
    await assertIs(file, { pages: 2 });
    assertQuadrants(await madeFrom(file));
  });

  it('of a 12-megapixel photo is close to what libvips makes, within 20 MB', async () => {
    const image = await photo(4032, 3024);
    for (const progressive of [false, true]) {
      const file = await image.clone().jpeg({ quality: 90, progressive }).toBuffer();
      assert.ok(file.length > 2e6, `${file.length} bytes`);
      const expected = await decode(await sharp(file).resize(256, 256).png().toBuffer());
      const megabytes = await peakMegabytesOf(server, () => upload(user, file));
      assert.ok(megabytes < 20, `${megabytes} MB`);
      const distance = difference(await avatarOf(user), expected);
      assert.ok(distance < 6, `${distance} away`);
    }
  });

  for (const [name, encode] of Object.entries({
    JPEG: (image) => image.jpeg({ optimiseCoding: false }),
    'progressive JPEG': (image) => image.jpeg({ progressive: true }),
  })) {
    it(`is made from a 50-megapixel ${name} within 20 MB`, async () => {
      const file = await encode(largeQuadrants(8160, 6144)).toBuffer();
      const megabytes = await peakMegabytesOf(server, () => upload(user, file));
      assert.ok(megabytes < 20, `${megabytes} MB`);
      assertQuadrants(await avatarOf(user));
    });
  }

  it('is made from a 12-megapixel interlaced PNG and WebP within 20 MB', async () => {
    const image = largeQuadrants(4032, 3024);
    for (const file of [
      await image.clone().png({ progressive: true, compressionLevel: 1 }).toBuffer(),
      await image.clone().webp({ effort: 0 }).toBuffer(),
    ]) {
      const megabytes = await peakMegabytesOf(server, () => upload(user, file));
      assert.ok(megabytes < 20, `${megabytes} MB`);
      assertQuadrants(await avatarOf(user));
    }
  });
});

describe('a bad image', () => {
  const server = useServer();
  const good = {};
  let user, etag;

  before(async () => {
    user = await server.guest();
    for (const format of FORMATS) good[format] = await quadrants().toFormat(format).toBuffer();
    good.progressive = await quadrants().jpeg({ progressive: true }).toBuffer();
    await upload(user, good.png);
    ({ etag } = (await fetchAvatar(user)).headers);
  });

  async function assertRefused(file, code, detail) {
    await refused(upload(user, file, 'image/jpeg'), code, detail);
    assert.equal((await fetchAvatar(user)).headers.etag, etag);
  }

  /** A copy whose header claims another size. */
  function claiming(format, width, height) {
    const file = Buffer.from(good[format]);
    if (format === 'png') {
      file.writeUInt32BE(width, 16);
      file.writeUInt32BE(height, 20);
    } else if (format === 'webp') {
      file.writeUInt16LE(width, 26);
      file.writeUInt16LE(height, 28);
    } else {
      const frame = file.indexOf(hex(format === 'jpeg' ? 'ffc0' : 'ffc2'));
      file.writeUInt16BE(height, frame + 5);
      file.writeUInt16BE(width, frame + 7);
    }
    return file;
  }

  it('is named for what it is', async () => {
    const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic');
    const dataUrl = `data:image/png;base64,${good.png.toString('base64')}`;
    for (const [file, detail] of [
      [heic, /is HEIC: send a JPEG, PNG or WebP/],
      [await quadrants(16, 16).avif({ effort: 0 }).toBuffer(), /is AVIF/],
      [await quadrants(16, 16).gif().toBuffer(), /is GIF/],
      [await quadrants(16, 16).tiff().toBuffer(), /is TIFF/],
      ['<svg onload="alert(1)"/>', /is SVG/],
      [dataUrl, /data: URL/],
      ['{"avatar": "me.jpg"}', /not an image/],
      ['', /empty/],
    ]) {
      await assertRefused(file, 'unsupported_image', detail);
    }
  });

  it('is refused wherever it is cut short', async () => {
    for (const file of Object.values(good)) {
      for (const length of [14, 30, 200, file.length >> 1, file.length - 1]) {
        await assertRefused(file.subarray(0, length), 'damaged_image', /truncated/);
      }
    }
  });

  it('is refused when pixels are missing from its middle', async () => {
    const { jpeg, png } = good;
    const holed = Buffer.concat([jpeg.subarray(0, jpeg.length >> 1), jpeg.subarray(-2)]);
    await assertRefused(holed, 'damaged_image', /JPEG file is damaged/);
    const scribbled = Buffer.from(png).fill(0xff, png.length >> 1, (png.length >> 1) + 40);
    await assertRefused(scribbled, 'damaged_image', /PNG file is damaged/);
  });

  it('is refused for its size before anything large is allocated', async () => {
    const megabytes = await peakMegabytesOf(server, async () => {
      for (const format of Object.keys(good)) {
        const file = claiming(format, 16000, 4063);
        await assertRefused(file, 'image_too_large', /16000 by 4063.*65 megapixels/);
      }
      await assertRefused(claiming('jpeg', 65535, 65535), 'image_too_large', /65535 by 65535/);
      await assertRefused(claiming('png', 2 ** 32 - 1, 2 ** 32 - 1), 'image_too_large');
      await assertRefused(claiming('png', 32769, 1), 'image_too_large', /32768 on a side/);
      await assertRefused(claiming('progressive', 32768, 1980), 'image_too_large', /128 MB/);
      await assertRefused(claiming('png', 0, 10), 'damaged_image', /no pixels/);
    });
    assert.ok(megabytes < 20, `${megabytes} MB`);
  });

  it('is refused when it has scans without end', async () => {
    const file = good.progressive;
    const lastScan = file.subarray(file.lastIndexOf(hex('ffda')), -2);
    const scans = [file.subarray(0, -2), ...Array(100).fill(lastScan), file.subarray(-2)];
    await assertRefused(Buffer.concat(scans), 'image_too_large', /100 scans/);
  });

  it('never meets a server fault, whichever bytes are wrong', async () => {
    const other = await server.guest();
    const small = () => quadrants(48, 32).withExif({ IFD0: { Artist: 'Pep' } });
    for (const image of [
      small().jpeg(),
      small().jpeg({ progressive: true }),
      small().png(),
      small().webp(),
    ]) {
      const file = await image.toBuffer();
      for (let at = 0; at < file.length; at += 11) {
        const body = Buffer.from(file);
        body[at] ^= at % 2 ? 0xff : 0x01;
        const { status } = await other.request('PUT', '/v1/me/avatar', { body });
        assert.ok([200, 413, 415, 422].includes(status), `${status} for byte ${at}`);
      }
    }
  });
});
