import type { PeopleId } from "../../rules/melee/peoples";

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
/** The pen is wide enough to fill a ring this small. */
const head = (x: number, y: number) => ring(x, y, 1.7) + ring(x, y, 0.4);
const legs = (x: number) => `M${x - 4} 30l4-8 2 4v4`;
const man = (x: number) => `${head(x, 10)}M${x} 13v9${legs(x)}`;

/** Each people's silhouette, for a `Counter`. The lower right corner is left for the figure's number. */
export const FACES: Record<PeopleId, string> = {
  // A spear with a flint head, and a fur.
  neolithic: `${man(17)}M17 14l-3 8h6zM17 15l-8 3M9 27V13l-2-2 2-5 2 5-2 2`,
  // An axe, and a round-topped shield.
  "egypt-old": `${man(17)}M6 25v-9a3 3 0 0 1 6 0v9zM12 17l5-2 7 2 2-10M26 9l3 1-1 2-2-1`,
  // A headcloth, a spear, and the same shield.
  "egypt-new": `${man(18)}M14 13l2-6h4l2 6M6 25v-9a3 3 0 0 1 6 0v9zM12 18l6-2 9 2M27 20V8`,
  // A raised club, and a feather.
  nubian: `${man(15)}M14 8l-2-3M8 20l7-5 7 1 4-6${head(27, 9)}`,
  // A pointed helmet, and a round shield.
  "assyrian-early": `${man(19)}M16 9l3-5 3 5${ring(10, 18, 4.5)}M15 17l4-1 8 1M27 20V8`,
  // A pointed helmet, a long coat and a sword.
  "assyrian-late": `${head(15, 10)}M12 9l3-5 3 5M15 14l-4 12h8zM13 26v4M17 26v4M15 16l8 2 6-8M22 14l4 3`,
  // Kneeling behind a tall wicker shield.
  "assyrian-light": `${head(11, 14)}M11 17v6l4 1v5M11 23l-1 5H7M11 19h7M19 7h6v14h-6zM19 12h6M19 16h6`,
  // A soft cap, a robe and a lance with a pennon.
  persian: `${head(14, 11)}M12 9l2-4 3 1M14 14l-5 14h9zM14 16l9 1M23 20V6l6 3-6 2`,
  // A whirling sling.
  achaean: `${head(14, 13)}M14 16v6${legs(14)}M7 20l7-3 7-1 2-7M16 6c5-3 13-1 13 4${ring(23, 9, 0.8)}`,
  // A crest, a great round shield and an overhand spear.
  hoplite: `${head(15, 10)}M10 9a5 5 0 0 1 8-4${ring(14, 19, 5.5)}${ring(14, 19, 0.5)}M12 25l-2 5M16 25l1 5M20 12l11 2`,
  // A javelin drawn back, and a crescent shield.
  peltast: `${head(15, 12)}M15 15v7${legs(15)}M15 17l-6-2-1-5M6 10l19-5M15 17h7M23 11a5 5 0 0 1 0 10q3-5 0-10`,
  // Sloped pikes, rank behind rank.
  macedonian: `${head(11, 12)}M11 15v7${legs(11)}M5 23L31 13M17 13l11-5M16 9l6-5${ring(12, 19, 2)}`,
  // A tall cap, and a drawn bow.
  scythian: `${man(12)}M10 9L9 5l5 3M8 15h22M21 6c7 4 7 14 0 18M21 6l-4 9 4 9`,
  elephant: `M28 20c0-6-4-7-8-7h-4c-3-4-9-2-9 3v8c0 2-2 2-3 1M16 13c3 3 1 8-3 6M7 18l4 3M13 21v8h3v-6h5M19 12V7h7v7${ring(11, 14.5, 0.1)}`,
  // A sword and a buckler.
  custom: `${man(17)}${ring(9, 18, 2.5)}M12 17l5-2 8 2 2-10M23 14l5 1`,
};
