import type { Schema } from './contract';

export const tableLink = ({ code }: Schema<'TableSummary'>): string => `/t/${code}`;
