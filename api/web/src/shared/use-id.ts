import { useMemo } from 'preact/hooks';

let lastId = 0;

/** Preact's own starts counting again below a component that skipped a render, and so repeats ids. */
export const useId = (): string => useMemo(() => `id-${++lastId}`, []);
