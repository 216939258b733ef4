/** The forms that a campaign keeps half filled. */
export const DRAFTS = ["award", "book", "give", "pay"] as const;
