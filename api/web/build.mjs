// Bundles the pages into a folder:
//   index.html   what the server gives at every page's address
//   daily.html   the daily page, to host elsewhere beside assets/
//   service-worker.js
//   assets/      scripts, style sheets and pictures, each with a hash in its name
//   gzip/        those of them that are text, compressed
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));
const out = resolve(process.argv[2]);
const ENTRY = 'src/shell/main.tsx';
const PLAYING_PAGES = ['src/table/page.tsx', 'src/table/lobby/page.tsx'];
/** A request for so little code costs more than the code does. */
const SMALL_SCRIPT_BYTES = 1000;
const LOADERS = /** @type {const} */ ({ '.svg': 'file', '.wasm': 'file' });
const LIBRARIES = ['preact', '@preact/signals', '@preact/signals-core', 'uqr'];

/** @param {string} path */
const read = (path) => readFileSync(join(here, path));

/** @param {string} name @param {Uint8Array | string} content */
function writeAsset(name, content) {
  writeFileSync(join(out, 'assets', name), content);
  if (!name.endsWith('.png'))
    writeFileSync(join(out, 'gzip', `${name}.gz`), gzipSync(content, { level: 9 }));
  return name;
}

/** @param {Uint8Array | string} content */
const hashOf = (content) => createHash('sha256').update(content).digest('hex').slice(0, 8);

/** @param {string} path @param {Uint8Array | string} content */
function writeHashed(path, content = read(path)) {
  const { name, ext } = parse(path);
  return writeAsset(`${name}-${hashOf(content)}${ext}`, content);
}

/** @param {string} path @param {Record<string, string>} values */
function fillIn(path, values) {
  return `${read(path)}`.replace(/{{(\w+)}}/g, (_, name) => values[name]);
}

/** @param {import('esbuild').BuildOptions} options */
function compile(options) {
  return build({
    absWorkingDir: here,
    tsconfig: 'tsconfig.json',
    outdir: out,
    entryNames: '[name]-[hash]',
    loader: LOADERS,
    target: ['chrome108', 'firefox110', 'safari16'],
    charset: 'utf8',
    bundle: true,
    minify: true,
    ...options,
    metafile: true,
    write: false,
  });
}

/**
 * Writes them all, and gives the name of the first of that type.
 * @param {import('esbuild').OutputFile[]} files @param {string} type
 */
function writeOutputs(files, type) {
  const names = files.map(({ path, contents }) => writeAsset(basename(path), contents));
  return names.filter((name) => name.endsWith(type))[0];
}

/** Writes its script and the WebAssembly, and gives the script's address. */
async function bundleEngineWorker() {
  const { outputFiles } = await compile({ entryPoints: ['workers/engine.ts'] });
  return `/assets/${writeOutputs(outputFiles, '.js')}`;
}

/** It lists every asset, so it changes whenever one does. @param {string} entry @param {string} html */
async function writeServiceWorker(entry, html) {
  const assets = readdirSync(join(out, 'assets')).map((name) => `/assets/${name}`);
  const define = { RELEASE: JSON.stringify({ assets, entry, name: hashOf(assets + html) }) };
  const { outputFiles } = await compile({ entryPoints: ['workers/service.ts'], define });
  writeFileSync(join(out, 'service-worker.js'), outputFiles[0].contents);
}

/**
 * The files of small shared scripts, if they would bring nothing larger along with them.
 * @param {import('esbuild').Metafile} metafile
 */
function smallSharedFiles(metafile) {
  const small = Object.values(metafile.outputs).flatMap(({ entryPoint, inputs }) => {
    const bytes = Object.values(inputs).reduce((sum, it) => sum + it.bytesInOutput, 0);
    return !entryPoint && bytes < SMALL_SCRIPT_BYTES ? Object.keys(inputs) : [];
  });
  const allowed = new Set([...importedBy(metafile, [ENTRY]), ...small]);
  const isLight = (/** @type {string} */ path) =>
    [...importedBy(metafile, [path])].every((it) => allowed.has(it) || it.endsWith('.css'));
  return small.filter((path) => /\.tsx?$/.test(path) && isLight(path));
}

/**
 * esbuild makes a script for each set of lazy pages that share some code, however little, and a
 * browser fetches six at a time. So the entry imports what is small, which then runs on every page.
 * And the lazy pages import the entry, which has run by then, so that all it needs is one script.
 * @param {import('esbuild').Metafile} metafile
 * @returns {import('esbuild').Plugin}
 */
function fewerScripts(metafile) {
  const starts = Object.values(metafile.outputs).map((it) => join(here, it.entryPoint ?? ENTRY));
  return {
    name: 'fewer-scripts',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        if (!starts.includes(path)) return undefined;
        const added = path === join(here, ENTRY) ? smallSharedFiles(metafile) : [ENTRY];
        const imports = added.map((name) => `import ${JSON.stringify(join(here, name))};`);
        return { contents: [readFileSync(path), ...imports].join('\n'), loader: 'default' };
      }),
  };
}

/**
 * The files that those given import, at once and not when they are needed.
 * @param {import('esbuild').Metafile} metafile @param {string[]} roots
 */
function importedBy({ inputs }, roots) {
  const found = new Set(roots);
  for (const name of found)
    for (const { path, kind } of inputs[name].imports)
      if (kind === 'import-statement' && path in inputs) found.add(path);
  return found;
}

/** Writes a style sheet and its pictures, and gives its name. @param {string} name @param {string[]} files */
async function writeSheet(name, files) {
  const contents = files.map((path) => `@import './${path}';`).join('');
  const stdin = { contents, resolveDir: here, loader: /** @type {const} */ ('css') };
  const { outputFiles } = await compile({ stdin, entryNames: `${name}-[hash]` });
  return writeOutputs(outputFiles, '.css');
}

/**
 * Two sheets: what playing needs, which the document names, and the other areas', which follows it.
 * @param {import('esbuild').Metafile} metafile
 */
async function writeSheets(metafile) {
  const all = Object.keys(metafile.outputs[entryOf(metafile).cssBundle ?? ''].inputs);
  const forPlay = importedBy(metafile, [ENTRY, ...PLAYING_PAGES]);
  const sheets = all.filter((path) => path.endsWith('.css'));
  const [first, rest] = [true, false].map((is) => sheets.filter((it) => forPlay.has(it) === is));
  return { styles: await writeSheet('main', first), areaStyles: await writeSheet('areas', rest) };
}

/** @param {import('esbuild').Metafile} metafile */
function entryOf({ outputs }) {
  const [[path, output]] = Object.entries(outputs).filter(([, it]) => it.entryPoint === ENTRY);
  return { path, ...output };
}

/** Writes the scripts and the style sheets, and gives the names of those that every page needs. */
async function bundle() {
  const options = { entryPoints: [ENTRY], format: /** @type {const} */ ('esm'), splitting: true };
  const survey = (await compile(options)).metafile;
  const { styles, areaStyles } = await writeSheets(survey);
  const { metafile, outputFiles } = await compile({
    ...options,
    loader: { ...LOADERS, '.css': 'empty' },
    plugins: [fewerScripts(survey)],
    define: {
      ENGINE_WORKER: JSON.stringify(await bundleEngineWorker()),
      AREA_STYLES: JSON.stringify(areaStyles),
    },
  });
  writeOutputs(outputFiles, '.js');
  const { path: script, imports } = entryOf(metafile);
  const chunks = imports.filter(({ kind }) => kind === 'import-statement');
  return { script: basename(script), styles, chunks: chunks.map(({ path }) => basename(path)) };
}

rmSync(out, { recursive: true, force: true });
for (const folder of ['assets', 'gzip']) mkdirSync(join(out, folder), { recursive: true });

const { chunks, ...code } = await bundle();
const icons = {
  icon: writeHashed('public/icon.svg'),
  touchIcon: writeHashed('public/icon.png'),
};
writeHashed('public/preview.png');
const manifest = writeHashed('app.webmanifest', fillIn('public/app.webmanifest', icons));
const notices = LIBRARIES.map((name) => `${name}\n\n${read(`node_modules/${name}/LICENSE`)}`);
const licences = writeHashed('licences.txt', notices.join('\n\n'));

/** @param {string} assets @param {string} head */
function page(assets, head) {
  const preloads = chunks.map((name) => `<link rel="modulepreload" href="${assets}/${name}" />`);
  const all = [head, ...preloads].join('\n    ');
  return fillIn('public/index.html', { ...code, ...icons, licences, assets, head: all });
}

const installable = `<link rel="manifest" href="/assets/${manifest}" />`;
const elsewhere = '<meta name="botifarra-server" content="http://127.0.0.1:8080" />';
writeFileSync(join(out, 'index.html'), page('/assets', installable));
writeFileSync(join(out, 'daily.html'), page('assets', elsewhere));
await writeServiceWorker(code.script, page('/assets', installable));
