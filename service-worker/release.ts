/** A file whose name holds a hash, and the digest that its bytes must have. */
export type Hashed = { path: string; integrity: string };

/** One build of the app, as `scripts/build/archive.ts` describes it to the worker. Paths start at the app's folder. */
export type Release = {
  version: string;
  /** The scripts and styles that the page names. */
  named: string[];
  /** Files that are fetched one by one. Those with no hash in their names have no digest, since a host may rewrite them. */
  loose: (Hashed | { path: string; integrity?: undefined })[];
  archive: Hashed;
  /** The archive holds these files end to end, as `separate` has sorted their text. */
  packed: [path: string, type: string, length: number][];
};

export const PAGE = "index.html";
