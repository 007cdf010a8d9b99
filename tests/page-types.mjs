// Prints the TypeScript types that the pages are checked against: routes, frames and error codes.
//   node page-types.mjs OPENAPI ASYNCAPI ERRORS_DEF
import { readFileSync } from 'node:fs';
import openapiTS, { astToString } from 'openapi-typescript';

const texts = process.argv.slice(2).map((path) => readFileSync(path, 'utf8'));
const [openapi, asyncapi] = texts.slice(0, 2).map((text) => JSON.parse(text));
const codes = [...texts[2].matchAll(/^X\(\w+,\s*\d+,\s*"(\w+)"/gm)].map((match) => match[1]);

function framesOf({ messages }) {
  const names = messages.map(({ $ref }) => $ref.split('/').at(-1));
  return { oneOf: names.map((name) => asyncapi.components.messages[name].payload) };
}

Object.assign(openapi.components.schemas, asyncapi.components.schemas, {
  ClientFrame: framesOf(asyncapi.operations.fromClient),
  ServerFrame: framesOf(asyncapi.operations.toClient),
  KnownErrorCode: { type: 'string', enum: codes },
});
const options = { defaultNonNullable: false, emptyObjectsUnknown: true };
console.log(astToString(await openapiTS(openapi, options)));
