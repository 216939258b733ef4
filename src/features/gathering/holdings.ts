import { entryOf } from "../../sheet/catalog";
import { allGatherings, type Listed, memberIds, membersOf, recordsAbout } from "./belongings";

export type Holdings = {
  /** The members that no other gathering holds. */
  own: Listed[];
  shared: Listed[];
  /** The other gatherings that hold the shared ones. */
  sharers: Listed[];
  /** The ids of the own members, and of the listed records about them, such as secret psions. */
  ownWithFollowers: string[];
};

/** Sorts the members of some gatherings by whether another holds them too. With `liveOnly`, an archived one does not count. */
export async function holdingsOf(ids: readonly string[], liveOnly = false): Promise<Holdings> {
  const all = await allGatherings();
  const members = await membersOf(all.filter(({ id }) => ids.includes(id)));
  const held = new Set<string>();
  const sharers: Listed[] = [];
  for (const other of all) {
    if (ids.includes(other.id) || (liveOnly && other.shelf === "archive")) continue;
    const theirs = new Set(await memberIds(other));
    for (const id of theirs) held.add(id);
    if (members.some(({ id }) => theirs.has(id))) sharers.push(other);
  }
  const own = members.filter(({ id }) => !held.has(id));
  const ownIds = own.map(({ id }) => id);
  const followers = (await recordsAbout(ownIds)).filter(({ kind }) => entryOf(kind)?.startsFrom);
  return {
    own,
    shared: members.filter(({ id }) => held.has(id)),
    sharers,
    ownWithFollowers: [...new Set([...ownIds, ...followers.map(({ id }) => id)])],
  };
}
