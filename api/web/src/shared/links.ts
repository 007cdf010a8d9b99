import type { Schema } from './contract';

export const tableLink = ({ code }: Pick<Schema<'TableSummary'>, 'code'>): string => `/t/${code}`;
