export {
  distance,
  type Hex,
  type HexMap,
  hexName,
  hexNamed,
  makeMap,
  type Terrain,
  terrainAt,
} from "./hexes";
export { MAP } from "./map";
export { ENTRY_COST, MOVE_POINTS, type Move, reach } from "./reach";
export { type Sight, sight } from "./sight";
