import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { walk } from './support/contract.mjs';
import { useServer } from './support/server.mjs';

/** Each example in a document, with the location of the schema that it should meet. */
function examplesIn(document) {
  const found = [];
  walk(document, (node, path) => {
    if (node.schema && 'example' in node) found.push([node.example, [...path, 'schema']]);
    for (const example of Array.isArray(node.examples) ? node.examples : []) {
      found.push(node.payload ? [example.payload, [...path, 'payload']] : [example, path]);
    }
  });
  return found;
}

describe('the contract', () => {
  const server = useServer();

  it('is served with no token, as are the health checks', async () => {
    assert.match((await server.anonymous.get('/openapi.json')).openapi, /^3\.1\./);
    assert.match((await server.anonymous.get('/asyncapi.json')).asyncapi, /^3\./);
    assert.deepEqual(await server.anonymous.get('/healthz'), { status: 'ok' });
    assert.deepEqual(await server.anonymous.get('/readyz'), { status: 'ok' });
  });

  for (const name of ['openapi', 'asyncapi']) {
    it(`has examples in ${name} that meet their schemas`, () => {
      const examples = examplesIn(server.contract.documents[name]);
      assert.ok(examples.length > 10);
      for (const [example, location] of examples) {
        assert.equal(server.contract.faultIn(example, name, location), undefined);
      }
    });
  }

  it('has an example of each request body', () => {
    walk(server.contract.documents.openapi, (node, path) => {
      if (node.schema && /requestBod/.test(path)) assert.ok('example' in node, path.join(' '));
    });
  });

  it('is held strictly by these tests', async () => {
    const reply = await (await server.guest()).request('GET', '/v1/me');
    const check = (change) => () =>
      server.contract.checkReply('GET', '/v1/me', { ...reply, ...change });
    assert.throws(check({ body: { ...reply.body, extra: 1 } }), /additional/);
    assert.throws(check({ body: { ...reply.body, guest: undefined } }), /required/);
    assert.throws(check({ status: 202 }), /does not document/);

    const update = { type: 'update', table: reply.body.id, seq: 1, phase: 'waiting', turn: null };
    const events = [{ event: 'resumed', cards: [] }];
    assert.throws(() => server.contract.checkServerFrame({ ...update, events }), /additional/);
    assert.throws(() => server.contract.checkServerFrame({ type: 'surprise' }), /undocumented/);
  });
});
