// Checks an AsyncAPI document against the official parser's rules. A warning fails it too.
import { readFileSync } from 'node:fs';
import { DiagnosticSeverity, Parser } from '@asyncapi/parser';

const file = process.argv[2];
const diagnostics = await new Parser().validate(readFileSync(file, 'utf8'));
const findings = diagnostics.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);
for (const { code, path, message } of findings) {
  console.error(`${file}: ${path.join('.')}: ${message} (${code})`);
}
process.exitCode = findings.length > 0 ? 1 : 0;
