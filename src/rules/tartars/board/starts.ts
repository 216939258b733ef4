/**
 * Where counters 1 to 5 of each side begin, by the numbers printed on the map. The rules favour the Tartars;
 * spreading them out, with the Martyrs close together, narrowed the gap most (see docs/tartars.md).
 */
export const STARTS = {
  tartars: ["0101", "0401", "0701", "1001", "1301"],
  martyrs: ["0522", "0622", "0722", "0822", "0922"],
};
