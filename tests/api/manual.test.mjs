// What can be checked of the manual without running it.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { inProject } from './support/program.mjs';

const pages = [
  'README.md',
  ...readdirSync(inProject('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const proseOf = (page) => readFileSync(inProject(page), 'utf8').replace(/```[^]*?```/g, '');
const found = (page, pattern) => [...proseOf(page).matchAll(pattern)].map((match) => match[1]);

/** As GitHub makes them. */
const anchorsOf = (page) =>
  found(page, /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  found(page, /(?:\]\(|src=")(?!https?:)([^)"]+)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { page, link, anchor, target: path ? join(dirname(page), path) : page };
  });

describe('the manual', () => {
  it('links only to files and headings that exist', () => {
    const links = pages.flatMap(linksOf);
    const leadsSomewhere = ({ target, anchor }) =>
      existsSync(inProject(target)) && (!anchor || anchorsOf(target).includes(anchor));
    assert.ok(links.some(({ anchor }) => anchor));
    const broken = links.filter((link) => !leadsSomewhere(link));
    assert.deepEqual(
      broken.map(({ page, link }) => `${page}: ${link}`),
      [],
    );
  });

  it('has each of its pages in the README', () => {
    const listed = linksOf('README.md').map(({ target }) => target);
    assert.deepEqual(
      pages.slice(1).filter((page) => !listed.includes(page)),
      [],
    );
  });

  it('names only source files that exist', () => {
    const PATH = /`((?:api|engine|migrations|openapi|tests|docker|\.scripts|\.ci)\/[\w./-]*)`/g;
    const named = pages
      .filter((page) => page !== 'docs/CONTRIBUTING.md') // its example makes new ones
      .flatMap((page) => found(page, PATH));
    assert.ok(named.length > 0);
    assert.deepEqual(
      named.filter((path) => !existsSync(inProject(path))),
      [],
    );
  });
});
