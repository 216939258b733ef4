const SLACK_MS = 60_000;

/** Whether a time is still to come, as one is that was read from a clock since set back. */
export const isAhead = (time: number) => time > Date.now() + SLACK_MS;

/**
 * The time to show for a change made now. A record's stamps never go back, so they can be ahead of the clock. The
 * stamp's milliseconds are kept, because a log tells its acts apart by their times.
 */
export const timeOf = (stamp: number) =>
  isAhead(stamp) ? Math.floor(Date.now() / 1000) * 1000 + (stamp % 1000) : stamp;
