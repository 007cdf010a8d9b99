// The compiler of api/words, and the two formatters, on catalogues made for the purpose.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { inProject, makeFolder, removeFolder } from './support/program.mjs';
import { Random } from './support/random.mjs';

const esbuild = createRequire(inProject('api/web/package.json'))('esbuild');
const LANGUAGES = ['ca', 'es', 'en'];
const run = (program, args, cwd) => spawnSync(program, args, { cwd, encoding: 'utf8' });

describe('the catalogues', () => {
  const scratch = makeFolder();
  after(() => removeFolder(scratch));
  let made = 0;

  /** Compiles one area, `test`, from each language's YAML. A language with none has no file. */
  function compile(yaml, folder = join(scratch, `${made++}`)) {
    for (const language of LANGUAGES) {
      for (const reader of ['common', 'program', 'pages'])
        mkdirSync(join(folder, language, reader), { recursive: true });
      if (yaml[language]) writeFileSync(join(folder, language, 'common/test.yaml'), yaml[language]);
    }
    const tools = ['api/words/compile.mjs', 'build/generated/bundle'].map(inProject);
    return { folder, ...run(process.execPath, [...tools, '.', 'out'], folder) };
  }

  const inAll = (yaml) => ({ ca: yaml, es: yaml, en: yaml });

  function compileC(folder, statements, ...flags) {
    const source = `#include <stdio.h>\n#include "out/test.h"\nint main(void) {\n${statements}\n}\n`;
    writeFileSync(join(folder, 'main.c'), source);
    const strict = ['-std=c11', '-Wall', '-Wextra', '-Wpedantic', '-Werror'];
    return run('cc', [...strict, '-I', inProject(''), 'main.c', ...flags], folder);
  }

  function wordsOfPages(folder, language) {
    const { outputFiles } = esbuild.buildSync({
      entryPoints: [join(folder, 'out/test.ts')],
      tsconfig: inProject('api/web/tsconfig.json'),
      globalName: 'area',
      bundle: true,
      write: false,
    });
    const browser = {
      navigator: { languages: [language] },
      localStorage: { getItem: () => null },
      addEventListener() {},
    };
    return runInNewContext(`${outputFiles[0].text}; area.words.value`, browser);
  }

  const GOOD = 'hello: Hi {name}\ncards: {one: A card, other: "{count} cards"}\n';
  for (const [fault, es, complaint] of [
    ['a missing file', undefined, 'is missing'],
    ['a missing key', 'hello: Hi {name}', 'cards: is missing'],
    ['a key of its own', `${GOOD}bye: Bye`, 'bye: is not in the English'],
    [
      'another placeholder',
      GOOD.replace('name', 'nombre'),
      'hello: has {nombre}, but the English has {name}',
    ],
    [
      'a lost placeholder',
      GOOD.replace('{name}', ''),
      'hello: has no placeholder, but the English has {name}',
    ],
    [
      'a stray brace',
      GOOD.replace('{name}', '{name} {'),
      'hello: braces are only for a {placeholder}',
    ],
    ['a number', GOOD.replace('Hi {name}', '7'), 'hello: must be text: put it in quotes'],
    [
      'a group for a message',
      GOOD.replace('Hi {name}', '{a: b}'),
      'hello: must be a message, as in the English',
    ],
    [
      'an unknown plural form',
      GOOD.replace('other', 'many'),
      'cards: a plural has "one" and "other", and may have "zero"',
    ],
  ])
    it(`do not compile with ${fault}, and say where it is`, () => {
      const { status, stderr } = compile({ ...inAll(GOOD), es });
      assert.deepEqual([status, stderr], [1, `es/common/test.yaml: ${complaint}\n`]);
    });

  it('do not compile with a key given twice, or a message that C would cut', () => {
    assert.match(compile(inAll(`${GOOD}hello: Again`)).stderr, /test\.yaml:3: .* given once/);
    assert.match(compile(inAll(`long: ${'ç'.repeat(481)}`)).stderr, /long: is over 960 bytes/);
  });

  it('let C say nothing with a value left out, misnamed or given twice', () => {
    const { folder } = compile(inAll('meets: "{one_player} meets {another}"'));
    const compiles = (call) =>
      compileC(folder, `puts(${call}.text);`, '-fsyntax-only').status === 0;
    assert.ok(compiles('say_meets(CATALAN, .one_player = "a", .another = "b")'));
    assert.ok(!compiles('say_meets(CATALAN, .one_player = "a")'));
    assert.ok(!compiles('say_meets(CATALAN, .one_player = "a", .other = "b")'));
    assert.ok(!compiles('say_meets(CATALAN, .another = "a", .another = "b")'));
  });

  it('leave alone a file that has not changed, and remove one that has no area', () => {
    const { folder } = compile(inAll(GOOD));
    const written = () => statSync(join(folder, 'out/test.h')).mtimeMs;
    const first = written();
    writeFileSync(join(folder, 'out/gone.h'), '');
    compile(inAll(`# A comment\n${GOOD}`), folder);
    assert.equal(written(), first);
    assert.deepEqual(readdirSync(join(folder, 'out')).sort(), ['test.h', 'test.ts']);
    compile(inAll(`${GOOD}bye: Bye`), folder);
    assert.ok(written() > first);
  });

  it('are filled alike by C and by the pages, whatever the words and the values', () => {
    const random = new Random('words');
    const PIECES = ['a', ' ', 'ç', '’', '"', "'", '\\', '\n', '%s', '$&', '??/', '*/', '<b>', '7'];
    const junk = (pieces) =>
      Array.from({ length: random.between(0, 3) }, () => random.pick(pieces)).join('');
    const form = (names) => [junk(PIECES), ...names.flatMap((name) => [{ name }, junk(PIECES)])];
    const cases = Array.from({ length: 60 }, (_, i) => {
      const names = Array.from({ length: random.between(1, 3) }, () => `p${random.between(0, 13)}`);
      const forms = random.pick([['other'], ['one', 'other'], ['zero', 'one', 'other']]);
      const shown = (each) => (each === 'other' ? [...names, 'count'] : names.slice(1).reverse());
      const translation = () => Object.fromEntries(forms.map((each) => [each, form(shown(each))]));
      const values = names.map((name) => [
        name,
        junk(['{p1}', '{count}', '{0}', '{', '$&', '$1', 'é']),
      ]);
      const count = random.pick([0, 1, 2, 11, -1]);
      return {
        key: `m${i}`,
        in: LANGUAGES.map(translation),
        values: { ...Object.fromEntries(values), count },
      };
    });
    const joined = (parts, fill) =>
      parts.map((each) => (each.name ? fill(each.name) : each)).join('');
    function source(translation) {
      const forms = Object.entries(translation).map(([each, parts]) => [
        each,
        joined(parts, (name) => `{${name}}`),
      ]);
      return forms.length > 1 ? Object.fromEntries(forms) : forms[0][1];
    }
    const yaml = (place) =>
      JSON.stringify(Object.fromEntries(cases.map((one) => [one.key, source(one.in[place])])));
    const { folder, stderr } = compile({ ca: yaml(0), es: yaml(1), en: yaml(2) });
    assert.equal(stderr, '');

    const calls = cases.map(({ key, values }) => {
      const given = Object.entries(values).map(
        ([name, value]) => `.${name} = ${JSON.stringify(value)}`,
      );
      return `printf("%s|", say_${key}(language, ${given}).text);`;
    });
    const loop = `for (enum language language = 0; language < LANGUAGE_COUNT; language++) {${calls.join('\n')}}`;
    assert.equal(compileC(folder, loop, inProject('engine/words/message.c')).stderr, '');
    const ofC = run('./a.out', [], folder).stdout.split('|');
    for (const [place, language] of LANGUAGES.entries()) {
      const words = wordsOfPages(folder, language);
      for (const { key, in: translations, values } of cases) {
        const forms = translations[place];
        const parts = forms[['zero', 'one'][values.count]] ?? forms.other;
        const expected = joined(parts, (name) => values[name]);
        assert.deepEqual([ofC.shift(), words[key](values)], [expected, expected], key);
      }
    }
  });
});
