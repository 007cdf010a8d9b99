let made = 0;

/** A username that is not taken. Random letters would now and then spell a reserved word. */
export const freshName = () => `m-${String(++made).padStart(12, '0')}`;
