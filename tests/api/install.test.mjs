import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { inProject, makeFolder, Program, removeFolder } from './support/program.mjs';

const FIRST_MOVE = `
  #include <botifarra.h>
  #include <stdio.h>
  #include <stdlib.h>

  int play(void) {
    botifarra_game *game = malloc(botifarra_game_size());
    botifarra_status status = botifarra_start(game, NULL, 0, 1);
    while (status == BOTIFARRA_OK) status = botifarra_step(game);
    return puts(botifarra_status_name(botifarra_act(game, botifarra_hint(game)))) < 0;
  }`;

const read = (path) => readFileSync(path, 'utf8');

/** As if typed in a new shell: the make that runs the tests has variables of its own. */
async function run(file, args, variables = {}) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, LC_ALL: 'C', ...variables };
  const program = await new Program(file, args, { cwd: inProject('.'), env }).finish();
  assert.equal(program.status, 0, program.stderr);
  return program.stdout;
}

const make = (...args) => run('make', args);
const filesIn = async (folder) =>
  (await run('find', [folder, '-type', 'f', '-printf', '%m %P\n'])).split('\n').filter(Boolean);

describe('make install', () => {
  const folder = makeFolder();
  const prefix = join(folder, 'my club');
  const program = join(prefix, 'bin/botifarra');
  const PKG_CONFIG_PATH = join(prefix, 'lib/pkgconfig');
  const sh = (script) => run('sh', ['-ec', `cd "$0"; ${script}`, folder], { PKG_CONFIG_PATH });
  before(() => make('install', `PREFIX=${prefix}`));
  after(() => removeFolder(folder));

  it('stages under DESTDIR for all to read, builds nothing, and is undone by uninstall', async () => {
    const stage = join(folder, 'stage');
    const builtAt = () => statSync(inProject('build/botifarra')).mtimeMs;
    const built = builtAt();
    await run('sh', ['-c', 'umask 077; make install DESTDIR="$0" PREFIX=/opt/b', stage]);
    assert.deepEqual((await filesIn(stage)).sort(), [
      '644 opt/b/include/botifarra.h',
      '644 opt/b/lib/libbotifarra.a',
      '644 opt/b/lib/pkgconfig/botifarra.pc',
      '644 opt/b/share/botifarra/Caddyfile',
      '644 opt/b/share/botifarra/nginx-limits.sed',
      '644 opt/b/share/botifarra/nginx.conf',
      '644 opt/b/share/doc/botifarra/copyright',
      '644 opt/b/share/man/man1/botifarra.1',
      '755 opt/b/bin/botifarra',
      '755 opt/b/share/botifarra/daily-backup',
    ]);
    assert.equal(await run('find', [stage, '-type', 'd', '!', '-perm', '755']), '');
    assert.match(read(join(stage, 'opt/b/lib/pkgconfig/botifarra.pc')), /^prefix=\/opt\/b\n/);
    assert.equal(builtAt(), built);
    await make('uninstall', `DESTDIR=${stage}`, 'PREFIX=/opt/b');
    assert.deepEqual(await filesIn(stage), []);
  });

  it('finds nothing left to build, as it must under sudo', () => make('built', 'AGAIN=false'));

  it("needs no file that an image's builder is not given", async () => {
    const context = join(folder, 'context');
    for (const [, path] of read(inProject('.dockerignore')).matchAll(/^!(.+)/gm)) {
      mkdirSync(dirname(join(context, path)), { recursive: true });
      symlinkSync(inProject(path), join(context, path));
    }
    const complaints = await sh('make -C context --dry-run products 2>&1 >/dev/null');
    assert.equal(complaints, '');
  });

  it('gives a library that pkg-config links into a shared object', async () => {
    writeFileSync(join(folder, 'game.c'), FIRST_MOVE);
    writeFileSync(join(folder, 'app.c'), 'int play(void); int main(void) { return play(); }');
    const output = await sh(`
      eval cc -shared -fPIC -Wl,-z,defs,-z,text game.c -o libgame.so \\
        "$(pkg-config --cflags --libs botifarra)"
      cc app.c ./libgame.so -o app && ./app`);
    assert.match(output, /^ok\n$/);
  });

  it('states one version everywhere', async () => {
    const [, version] = /BOTIFARRA_VERSION "(.+)"/.exec(read(join(prefix, 'include/botifarra.h')));
    assert.equal(await run(program, ['--version']), `botifarra ${version}\n`);
    assert.equal(await sh('pkg-config --modversion botifarra'), `${version}\n`);
    assert.ok(read(join(prefix, 'share/man/man1/botifarra.1')).includes(`"botifarra ${version}"`));
    for (const spec of ['openapi', 'asyncapi'])
      assert.equal(
        JSON.parse(read(inProject(`build/generated/${spec}.json`))).info.version,
        version,
      );
  });

  it('gives a man page with every command, option and setting', async () => {
    const page = read(join(prefix, 'share/man/man1/botifarra.1')).replaceAll('\\-', '-');
    const commands = (await run(program, ['--help'])).match(/(?<=^ {2})[a-z][a-z-]*/gm);
    assert.ok(commands.includes('serve'));
    for (const command of commands) {
      const section = page.split(/^\.S[SH] /m).find((text) => text.startsWith(`${command}\n`));
      const help = await run(program, [command, '--help']);
      for (const word of help.match(/[\w-]+/g).slice(1))
        assert.ok(section?.includes(word), `the section on ${command} lacks ${word}`);
    }
    assert.match(page, /^\.TP\n\\fB--listen, BOTIFARRA_LISTEN .*\\fR\nThe address/m);
    assert.match(page, /^\.TP\n\\fB--target N\\fR\nThe score/m);
  });

  it('names only real settings in the files that it ships', async () => {
    const known = (await run(program, ['serve', '--help'])).match(/BOTIFARRA_\w+/g);
    const named = await run('grep', ['-rhoE', 'BOTIFARRA_[A-Z_]+', 'docker', '.packaging/deb']);
    for (const name of named.trim().split('\n')) assert.ok(known.includes(name), name);
  });

  it('keeps the notices of the code that the program carries', () => {
    const notices = read(join(prefix, 'share/doc/botifarra/copyright'));
    const { dependencies } = JSON.parse(read(inProject('api/web/package.json')));
    const carried = Object.keys(dependencies).filter((name) => name !== 'esbuild');
    for (const path of ['.', ...carried.map((name) => `api/web/node_modules/${name}`)])
      assert.ok(notices.includes(read(inProject(`${path}/LICENSE`))), path);
  });

  it('gives a hardened program', async () => {
    const elf = await run('readelf', ['--wide', '--segments', '--dynamic', '--dyn-syms', program]);
    assert.match(elf, /\(FLAGS_1\) .*NOW.* PIE/);
    assert.match(elf, /GNU_RELRO/);
    assert.match(elf, /GNU_STACK .* RW +0x/);
    assert.match(elf, /__stack_chk_fail/);
    assert.match(elf, /__v?snprintf_chk/);
    assert.doesNotMatch(elf, /TEXTREL|RPATH|RUNPATH| RWE /);
  });

  it("stays hardened, and for any processor, under the user's own flags", async () => {
    const flags = [`OUT=${folder}/out`, 'CFLAGS=-g0', 'LDFLAGS=-Wl,-O1'];
    const object = `${folder}/out/api/cli/settings.o`;
    await make(...flags, object);
    assert.match(await run('nm', [object]), /__v?snprintf_chk[^]*__stack_chk_fail/);
    const commands = await make(...flags, '--dry-run', 'V=1', `${folder}/out/botifarra`);
    assert.match(commands, /-g0 -pie -Wl,-z,relro,-z,now.* -Wl,-O1 /);
    assert.doesNotMatch(commands, / -m(arch|cpu|avx|sse)/);
  });
});
