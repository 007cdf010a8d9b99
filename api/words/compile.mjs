// Compiles the catalogues into headers for the program and modules for the pages:
//   node compile.mjs BUNDLE CATALOGUES OUT
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CatalogueError, readCatalogues } from './catalogue.mjs';
import { headerOf } from './to-c.mjs';
import { moduleOf, modulesOf } from './to-pages.mjs';

const [bundle, folder, out] = process.argv.slice(2);

/** @param {import('./catalogue.mjs').Area} area */
function filesOf(area) {
  const files = new Map(modulesOf(area).map(({ name, entry }) => [`${name}.ts`, moduleOf(entry)]));
  return [...(area.reader === 'pages' ? files : files.set(`${area.name}.h`, headerOf(area)))];
}

/** A file that has not changed keeps its date, so that make compiles no more than it must. */
function compile() {
  const files = new Map(readCatalogues(folder, bundle).flatMap(filesOf));
  mkdirSync(out, { recursive: true });
  for (const name of readdirSync(out)) if (!files.has(name)) rmSync(join(out, name));
  for (const [name, text] of files) {
    const path = join(out, name);
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
}

try {
  compile();
} catch (error) {
  if (!(error instanceof CatalogueError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
