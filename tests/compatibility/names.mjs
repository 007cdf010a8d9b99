// The promises that are in neither spec, as lines that a later version must still have.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { succeeds } from '../api/support/backups.mjs';
import { botifarra, inProject } from '../api/support/program.mjs';

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));
const source = (path) => readFileSync(inProject(path), 'utf8').replace(/\/\*[^]*?\*\//g, '');

/** Every folder's list of that name, as one text. */
function listed(name) {
  const foldersOf = (parent) => readdirSync(inProject(parent)).map((it) => `${parent}/${it}`);
  const paths = ['api', 'api/features'].flatMap(foldersOf).map((folder) => `${folder}/${name}`);
  return paths
    .filter((path) => existsSync(inProject(path)))
    .map(source)
    .join('');
}

/** The texts that the names are read from. */
export async function readSources() {
  const helpOf = (...command) => succeeds(botifarra([...command, '--help']));
  const helps = {};
  for (const [command] of matches(await helpOf(), /^ {2}([a-z]\S*)/gm)) {
    helps[command] = await helpOf(command);
  }
  return {
    helps,
    errors: listed('errors.def'),
    metrics: listed('metrics.def') + source('api/base/process_metrics.c'),
    header: source('engine/library/botifarra.h'),
  };
}

function* commandNames(command, help) {
  yield `command ${command}`;
  for (const [verb] of matches(help, /^(?:Usage:| +) botifarra \S+ ([a-z]\S*)/gm)) {
    yield `command ${command} ${verb}`;
  }
  for (const [flag, choices] of matches(help, /^ {2}(--[a-z-]+)(?: (\S+\|\S+))?/gm)) {
    yield `flag ${command} ${flag}`;
    for (const choice of choices?.split('|') ?? []) yield `flag ${command} ${flag} ${choice}`;
  }
  for (const [variable] of matches(help, /^ {2}--\S+, (BOTIFARRA_\w+)/gm))
    yield `setting ${variable}`;
}

function* metricNames(metrics) {
  for (const [name] of matches(metrics, /"(process_\w+)"/g)) yield `metric ${name}`;
  for (const [kind, name, labels] of matches(metrics, /METRIC\(\w+, (\w+), "(\w+)",\s+"(.*?)"/g)) {
    yield `metric ${name} ${kind}`;
    for (const label of labels.match(/\w+/g) ?? []) yield `metric ${name} label ${label}`;
  }
}

/** A struct may grow at its end, since callers pass its size. */
function* libraryNames(header) {
  const tidy = (text) => text.trim().replace(/\s+/g, ' ');
  for (const [start, parameters] of matches(header, /^(\w[\w *]*botifarra_\w+)\(([^)]*)\);/gm)) {
    const types = parameters.split(',').map((one) => tidy(one.replace(/(?<=\w[ *]+)\w+$/, '')));
    yield `function ${start}(${types.join(', ')})`;
  }
  for (const [name, value] of matches(header, /(BOTIFARRA_\w+) = (-?\d+)/g)) {
    yield `constant ${name} ${value}`;
  }
  for (const [definition] of matches(header, /^typedef ([\w ]+);/gm)) yield `type ${definition}`;
  for (const [name, body] of matches(header, /struct (\w+) \{([^}]*)\}/g)) {
    const fields = body.split(';').slice(0, -1);
    yield* fields.map((field, index) => `field ${name} ${index} ${tidy(field)}`);
  }
}

export function namesIn({ helps, errors, metrics, header }) {
  return [
    ...Object.entries(helps).flatMap(([command, help]) => [...commandNames(command, help)]),
    ...matches(errors, /X\(\w+, (\d+),\s+"(\w+)"/g).map(
      ([status, code]) => `error ${code} ${status}`,
    ),
    ...metricNames(metrics),
    ...libraryNames(header),
  ];
}

export const lostNames = (old, now) => old.filter((name) => !now.includes(name));
