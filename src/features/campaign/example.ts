import { imperialHour } from "../../rules/campaign/calendar";
import { withMembers } from "../../rules/campaign/members";
import { type Campaign, newCampaign } from "../../rules/campaign/schema";
import { SPAN_HOURS } from "../../rules/units";
import { games } from "../../sheet/catalog";
import type { Named } from "../../sheet/kind";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const onDay = (day: number) => (day - 1) * SPAN_HOURS.day;

const EVENINGS = [
  {
    day: 71,
    title: "Forty crates of seed",
    text: "The crew took a charter to Arden that paid too well for seed. One crate hums. Nobody has opened it, though two of them have gone down to the hold alone to listen.",
    books: [["Charter to Arden, half in advance", 60_000]],
  },
  {
    day: 92,
    title: "The customs cutter",
    text: "Boarded at the gas giant while skimming. The purser answered the inspector's questions a moment before he asked them, and he noticed. A fee was found that settled it, for now.",
    books: [
      ["Fuel and life support", -9300],
      ["An inspection fee, no receipt", -2000],
    ],
  },
  {
    day: 110,
    title: "Nobody at the warehouse",
    text: "The buyer's shed on Arden was empty, apart from three men with carbines. The crew got the crates back aboard under fire. Next: who sent those men, and where is the other half of the money?",
    books: [["Berth at Arden Down", -500]],
  },
] as const;

/** The example's story, with an evening in each of the last three weeks. It has no members yet. */
export function exampleCampaign(): Campaign {
  const now = Date.now();
  const played = EVENINGS.map((each, nth) => ({
    ...each,
    at: now - (EVENINGS.length - nth) * WEEK_MS,
    clock: onDay(each.day),
  }));
  return {
    ...newCampaign(),
    name: "The Arden run",
    notes: "Let a month pass, and every sheet's clock moves. One Undo takes it all back.",
    calendar: "imperial",
    epoch: imperialHour(1, 1105),
    clock: onDay(112),
    fundName: "Ship's fund",
    ledger: played.flatMap(({ at, clock, books }) =>
      books.map(([reason, amount], nth) => ({ at: at + 1 + nth, clock, reason, amount, shares: [] })),
    ),
    evenings: played.map(({ at, clock, title, text }) => ({ at, clock, title, text })),
  };
}

/** Stores the people of the first game that has some for the example, and makes them its members. */
export async function withExampleMembers(
  campaign: Campaign,
  create: (kind: string, value: Named) => Promise<string>,
): Promise<Campaign> {
  for (const game of games()) {
    const people = await (await game.campaign?.())?.campaign.example?.();
    if (!people) continue;
    const members = await Promise.all(
      people.map(async ({ kind, role, value }) => ({ id: await create(kind, value), kind, role })),
    );
    return withMembers({ ...campaign, game: game.id }, members, campaign.evenings[0]?.at ?? 0);
  }
  return campaign;
}
