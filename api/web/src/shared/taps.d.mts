export function guardTaps(): void;
