import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inProject, Program } from './support/program.mjs';
import { newServer, useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

const play = (url) => new Program(process.execPath, [inProject('docs/example/play.mjs'), url]);

async function assertPlaysToTheEnd(example) {
  const { status, stdout, stderr } = await example.finish();
  assert.deepEqual([status, stderr], [0, ''], stdout.slice(-500));
  const [, us, them] = /us (\d+), them (\d+)\.\n\nGame over\.\n$/.exec(stdout);
  assert.ok(Math.max(us, them) >= 101);
}

describe('the example client', () => {
  const server = useServer();

  it('plays a whole game when its input is empty', async () => {
    const example = play(server.url);
    await assertPlaysToTheEnd(example);
    assert.doesNotMatch(example.stdout, /Refused/);
    assert.match(example.stdout, /You hold( \d+[oceb]){12}\n[^]*You hold \d+[oceb]\n/);
  });

  it('shows a refusal, asks again, and plays what is typed', async () => {
    const example = play(server.url);
    const lastChoice = () => /Choose from .*?(\w+): $/.exec(example.stdout)?.[1];
    const choice = await until(lastChoice);
    example.child.stdin.write('manilla\n');
    await until(() => /Refused: action.*\nYou hold/.test(example.stdout) && lastChoice());
    example.child.stdin.write(`${choice}\n`);
    await assertPlaysToTheEnd(example);
    assert.equal(/ {2}seat 0: (\w+)/.exec(example.stdout)[1], choice);
  });

  it('renews its token while its player thinks', async (t) => {
    const hasty = await newServer(t, { ACCESS_TOKEN_SECONDS: 3 }).start();
    const example = play(hasty.url);
    const refreshes = () => hasty.log.filter(({ route }) => route === '/v1/auth/refresh');
    await until(() => refreshes().length === 3 || !example.running);
    await assertPlaysToTheEnd(example);
  });

  it('finishes its game after the server has been killed', async (t) => {
    const mortal = await newServer(t).start();
    const example = play(mortal.url);
    await until(() => example.stdout.includes('Choose from'));
    mortal.settings.LISTEN = new URL(mortal.url).host;
    await mortal.stop('SIGKILL');
    await mortal.start();
    await assertPlaysToTheEnd(example);
  });

  it('says so in one line when nothing is listening', async () => {
    // The server holds this port on 127.0.0.1 alone.
    const { status, stdout, stderr } = await play(
      server.url.replace('127.0.0.1', '127.0.0.2'),
    ).finish();
    assert.deepEqual([status, stderr], [1, '']);
    assert.match(stdout, /^No server at .*make run.*\n$/);
  });
});
