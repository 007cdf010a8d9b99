// Short names for the types that are generated from the OpenAPI and AsyncAPI documents.
import type { components } from '#contract';

export type Schema<Name extends keyof components['schemas']> = components['schemas'][Name];
export type ClientFrame = Schema<'ClientFrame'>;
export type ServerFrame = Schema<'ServerFrame'>;
export type Frame<Type extends ServerFrame['type']> = Extract<ServerFrame, { type: Type }>;
