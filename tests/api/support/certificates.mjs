// Certificates for TLS on loopback, made with the openssl program.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Program } from './program.mjs';

/**
 * Writes `name`.pem and `name`.key in `folder`, and resolves to their paths as `{cert, key}`.
 * With no `issuer` it signs itself, and can be the issuer of others.
 */
export async function makeCertificate(folder, name, { names = 'DNS:localhost', issuer } = {}) {
  const [cert, key] = ['pem', 'key'].map((ending) => join(folder, `${name}.${ending}`));
  const openssl = await new Program('openssl', [
    ...'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes'.split(' '),
    ...['-subj', `/CN=${name}`, '-addext', `subjectAltName=${names}`, '-keyout', key, '-out', cert],
    ...(issuer ? ['-CA', issuer.cert, '-CAkey', issuer.key] : []),
  ]).finish();
  assert.equal(openssl.status, 0, openssl.stderr);
  return { cert, key };
}
