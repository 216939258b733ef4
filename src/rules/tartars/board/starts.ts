/** Where counters 1 to 5 of each side begin, by the numbers printed on the map. */
export const STARTS = {
  tartars: ["0501", "0601", "0701", "0801", "0901"],
  martyrs: ["0521", "0621", "0721", "0821", "0921"],
};
