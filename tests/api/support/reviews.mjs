// Waiting for the coach's reviews.
import { PATIENCE_MS, until } from './wait.mjs';

// Under the sanitizers a review can take half a minute of a core, on a thread that gives way to
// every other test. The usual patience would time the machine rather than catch a hang.
const REVIEW_PATIENCE_MS = 5 * PATIENCE_MS;

/** Resolves to the review at `path` once it is ready. It must have been asked for. */
export function whenReviewed(client, path, headers) {
  return until(async () => {
    const review = await client.get(path, headers);
    return review.status === 'ready' && review;
  }, REVIEW_PATIENCE_MS);
}
