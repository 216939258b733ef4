// Records that gather others, as a campaign does. The library's first script does without all of this.
export { allGatherings, belongingsOf, belongingTo, isGathering, memberIds, partsOf } from "./belongings";
export { type Holdings, holdingsOf } from "./holdings";
