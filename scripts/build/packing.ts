/** Modules that go into one chunk, their estimated size, and the packs that they import. Games never share one. */
export type Pack = { ids: string[]; size: number; imports: Set<Pack>; game?: string };

/** A screen: the packs that it needs, with all that those import, and the bytes that it may yet take on. */
export type Load = { packs: Set<Pack>; spare: number };

/** The packs given, and all that they import, however indirectly. */
export function withImports(packs: Iterable<Pack>) {
  // A set's loop also visits what is added to the set meanwhile.
  const all = new Set(packs);
  for (const { imports } of all) for (const pack of imports) all.add(pack);
  return all;
}

export const sizeOf = (packs: Iterable<Pack>) => [...packs].reduce((sum, { size }) => sum + size, 0);

/** What a screen would newly load if two packs were one. `joined` is both, with their imports. */
function growth({ packs }: Load, one: Pack, other: Pack, joined: Set<Pack>) {
  let bytes = 0;
  if (packs.has(one) !== packs.has(other))
    for (const pack of joined) if (!packs.has(pack)) bytes += pack.size;
  return bytes;
}

/** The pack that `pack` can join with the least added to all screens, none overfilled, and no cycle made. */
function partnerFor(pack: Pack, packs: Set<Pack>, loads: Load[]) {
  const below = new Map([...packs].map((each) => [each, withImports([each])]));
  const leadsTo = (from: Pack, to: Pack) =>
    [...from.imports].some((step) => step !== to && step !== from && below.get(step)?.has(to));
  let best: { partner: Pack; cost: number } | undefined;
  for (const partner of packs) {
    if (partner === pack || partner.game !== pack.game || leadsTo(pack, partner) || leadsTo(partner, pack))
      continue;
    const joined = new Set([...(below.get(pack) ?? []), ...(below.get(partner) ?? [])]);
    let cost = 0;
    const fits = loads.every((load) => {
      const bytes = growth(load, pack, partner, joined);
      cost += bytes;
      return bytes <= load.spare && (!best || cost < best.cost);
    });
    if (fits) best = { partner, cost };
  }
  return best?.partner;
}

function join(pack: Pack, partner: Pack, packs: Set<Pack>, loads: Load[]) {
  const joined = withImports([pack, partner]);
  for (const load of loads) {
    if (!load.packs.has(pack) && !load.packs.has(partner)) continue;
    load.spare -= growth(load, pack, partner, joined);
    for (const each of joined) load.packs.add(each);
    load.packs.delete(pack);
  }
  packs.delete(pack);
  partner.ids.push(...pack.ids);
  partner.size += pack.size;
  for (const each of pack.imports) partner.imports.add(each);
  for (const { imports } of packs) if (imports.delete(pack)) imports.add(partner);
}

/** Joins packs, smallest first, for as long as the screens have room. It changes the packs and loads given. */
export function joinPacks(given: Iterable<Pack>, loads: Load[]) {
  const packs = new Set(given);
  const waiting = new Set(packs);
  while (waiting.size) {
    const pack = [...waiting].reduce((least, each) => (each.size < least.size ? each : least));
    waiting.delete(pack);
    const partner = partnerFor(pack, packs, loads);
    if (!partner) continue;
    join(pack, partner, packs, loads);
    waiting.add(partner);
  }
  return [...packs];
}
