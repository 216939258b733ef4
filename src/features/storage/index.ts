export {
  followIntoVault,
  hiddenRecord,
  homeOf,
  openRecord,
  pageAddress,
  recordLink,
  takeOwnAddress,
  type WhichRecord,
} from "./addresses";
export { type Destination, DestinationContext, useMaking } from "./destination";
export { InCollection, useCollection } from "./InCollection";
export { listWithBin } from "./listWithBin";
export { readToShow } from "./readToShow";
export { recordsFor } from "./records";
export { store, useStoreEvents } from "./store";
export { useOpenRecord } from "./useOpenRecord";
