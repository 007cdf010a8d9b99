// Finding things as a screen reader would.
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Waits for it. */
export const heading = (page, name) => page.getByRole('heading', { name }).waitFor();
