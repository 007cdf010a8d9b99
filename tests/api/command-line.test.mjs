import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { botifarra } from './support/program.mjs';
import { assertFailsToStart, newServer } from './support/server.mjs';

const run = (...args) => botifarra(args).finish();

describe('the command line', () => {
  it('has --version', async () => {
    const { status, stdout, stderr } = await run('--version');
    assert.deepEqual([status, stderr], [0, '']);
    assert.match(stdout, /^botifarra \d+\.\d+\.\d+\n$/);
  });

  it('has --help, for the program and for each command', async () => {
    for (const [args, content] of [
      [['--help'], /serve[^]*verify/],
      [['serve', '--help'], /--listen, BOTIFARRA_LISTEN[^]*--pace-ms, BOTIFARRA_PACE_MS/],
      [['verify', '--help'], /FILE/],
    ]) {
      const { status, stdout, stderr } = await run(...args);
      assert.deepEqual([status, stderr], [0, '']);
      assert.match(stdout, /^Usage: botifarra/);
      assert.match(stdout, content);
    }
  });

  it('exits with 2 when it is misused', async () => {
    for (const args of [[], ['shuffle'], ['verify']]) {
      const { status, stdout, stderr } = await run(...args);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, /--help/);
    }
  });

  it('names a flag that is unknown or has no value', async (t) => {
    await assertFailsToStart(newServer(t), /--pace\b/, { status: 2, flags: ['--pace', '0'] });
    await assertFailsToStart(newServer(t), /--node needs/, { status: 2, flags: ['--node'] });
  });

  it('reads flags in the same way for every command', async () => {
    for (const [line, cause] of [
      ['train --VARIANT Obligada --seed=1', /--output must name a file/],
      ['play --PACE_MS 0 --target=0', /--target must be a number/],
      ['play --pace 0', /no option "--pace": /],
      ['play --max-hands=2 extra', /no option "extra"/],
      ['play -n', /no option "-n"/],
      ['play --new=yes', /--new takes no value/],
      ['play --save --new', /--save needs a value/],
      ['arena club random --pairs=', /--pairs needs a value/],
      ['serve --node a secret', /argument 3 is not a flag: see botifarra serve --help\n/],
      ['serve --max', /no flag --max: /],
      ['serve --', /no flag --: /],
      ['serve --node= --pace-ms --node', /--pace-ms\) must be/],
      ['backup --node a file --KEEP=0', /--keep must be a number/],
      ['backup --keep 3', /backup takes one FILE/],
      ['backup -f', /backup takes one FILE/],
      ['restore --check one two', /restore takes one FILE/],
      ['restore file --rep', /no flag --rep: /],
      ['admin rotate-key --revoke now', /takes only flags/],
    ]) {
      const { status, stdout, stderr } = await run(...line.split(' '));
      assert.deepEqual([status, stdout], [2, ''], line);
      assert.match(stderr, cause, line);
      assert.equal(stderr.trimEnd().split('\n').length, 1, line);
    }
  });

  for (const [name, value] of Object.entries({
    JWT_SECRET: 'only thirty-one bytes of secret',
    JWT_EXTRA_SECRET: 'too short a secret',
    LISTEN: '127.0.0.1:99999',
    DATABASE_URL: 'not a url',
    PACE_MS: 'slow',
    RATE_LIMITS: 'maybe',
    CORS_ORIGINS: 'pages.example/path',
    TRUSTED_PROXIES: '127.0.0.1/33',
    ACCESS_TOKEN_SECONDS: '-5',
    LOG_LEVEL: 'loud',
  })) {
    it(`names a bad ${name} without quoting it`, async (t) => {
      const server = newServer(t, { [name]: value });
      await assertFailsToStart(server, new RegExp(`BOTIFARRA_${name} .*must be`), { status: 2 });
      assert.ok(!server.program.stderr.includes(value));
    });
  }

  it('refuses a variable or a flag that is no setting, and names the nearest', async (t) => {
    for (const [typed, nearest] of [
      ['SMPT_URL', 'SMTP_URL'],
      ['DATABASE', 'DATABASE_URL'],
      ['jwt_secret', 'JWT_SECRET'],
      ['SMTP_PORT', 'SMTP_'],
      ['PORT', ''],
    ]) {
      const server = newServer(t, { [typed]: 'a-secret-value', DATA_DIR: '/dev/null/unused' });
      const cause = new RegExp(`no setting BOTIFARRA_${typed}: .* nearest is BOTIFARRA_${nearest}`);
      await assertFailsToStart(server, cause, { status: 2 });
      assert.doesNotMatch(server.program.stderr, /a-secret-value/);
    }
    for (const [args, settings, cause] of [
      [['backup', '-'], { DATABSE_URL: 'postgresql:///club' }, /nearest is BOTIFARRA_DATABASE_URL/],
      [['serve', '--lisen=:0'], {}, /no flag --lisen: .* nearest is --listen/],
      [['play', '--varient', 'lliure'], {}, /no option "--varient": .* nearest is --variant/],
    ]) {
      const { status, stderr } = await botifarra(args, settings).finish();
      assert.equal(status, 2);
      assert.match(stderr, cause);
    }
  });

  it('starts beside the variables of Kubernetes and of Docker links', async (t) => {
    const described = Object.entries({
      SERVICE_HOST: '10.0.0.11',
      SERVICE_PORT: '8080',
      SERVICE_PORT_HTTP: '8080',
      PORT: 'tcp://10.0.0.11:8080',
      PORT_8080_TCP: 'tcp://10.0.0.11:8080',
      PORT_8080_TCP_PROTO: 'tcp',
      PORT_8080_TCP_PORT: '8080',
      PORT_8080_TCP_ADDR: '10.0.0.11',
      NAME: '/backup/botifarra',
      ENV_BOTIFARRA_LISTEN: '0.0.0.0:8080',
    }).flatMap(([name, value]) => ['', 'NATS_'].map((service) => [service + name, value]));
    const server = newServer(t, { ...Object.fromEntries(described), PROGRAM: 'x', UNSET: '' });
    assert.ok(await server.launch(), server.program.stderr);
  });

  it('uses a secret that is given as a flag, and hides it from ps', async (t) => {
    const [key, token] = ['k'.repeat(32), 't'.repeat(16)];
    const flags = [`--jwt-secret=${key}`, '--metrics-token', token, '--node', 'girona'];
    const server = await newServer(t).start(flags);
    const shown = readFileSync(`/proc/${server.program.child.pid}/cmdline`, 'utf8');
    assert.match(shown, /--jwt-secret=\*+\0--metrics-token\0\*+\0--node\0girona/);
    await server.anonymous.get('/metrics', { authorization: `Bearer ${token}` });
  });

  it('lets a flag, in either form, win over its variable', async (t) => {
    const server = newServer(t, { ACCESS_TOKEN_SECONDS: 100, PACE_MS: 'slow' });
    await server.start(['--access-token-seconds', '200', '--pace-ms=0']);
    assert.equal((await server.guest()).login.expires_in, 200);
  });
});
