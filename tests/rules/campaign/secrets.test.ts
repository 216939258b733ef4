import fc from "fast-check";
import { expect, test } from "vitest";
import { book, catchUp, passTime, payEach, split } from "../../../src/rules/campaign/acts";
import { balanceOf, sumSplit } from "../../../src/rules/campaign/fund";
import { addMembers } from "../../../src/rules/campaign/roster";
import { newCampaign } from "../../../src/rules/campaign/schema";
import { joined, parted } from "../../../src/rules/campaign/secrets";

const IDS = ["a", "b", "c", "d", "e"];
const play = (campaign, ...acts) =>
  acts.reduce((latest, act, at) => act(latest, 1000 + at).campaign, campaign);
const party = () =>
  play(newCampaign(), ...IDS.map((id) => addMembers([{ id, kind: "psion", role: "party" }])));

const someone = fc.subarray(IDS, { minLength: 1 });
const sum = fc.integer({ min: 5, max: 9999 });
const anyAct = fc.oneof(
  fc.tuple(someone, sum).map(([ids, amount]) => split({ ids, amount, reason: "" })),
  fc
    .tuple(someone, sum, fc.boolean())
    .map(([ids, amount, charged]) =>
      payEach({ ids, amount: charged ? -amount : amount, reason: "", fund: true }),
    ),
  sum.map((amount) => book(amount, "Cargo")),
);

test("a split gives the remainder to the fund", () => {
  const plan = split({ ids: ["a", "b", "c"], amount: 1000, reason: "Bounty" })(party(), 5);
  expect(plan.deeds.map(([, { amount }]) => amount)).toEqual([333, 333, 333]);
  expect([balanceOf(plan.campaign), sumSplit(plan.campaign.ledger[0])]).toEqual([1, 1000]);
});

test("the visible part adds up without the hidden members, and nothing is lost in parting", () =>
  fc.assert(
    fc.property(fc.array(anyAct, { maxLength: 8 }), fc.subarray(IDS), (acts, hidden) => {
      const whole = play(party(), ...acts);
      const { campaign, kept } = parted(whole, new Set(hidden));
      for (const id of hidden) expect(JSON.stringify(campaign)).not.toContain(`"${id}"`);
      for (const entry of campaign.ledger.filter(({ each }) => each))
        expect(Math.floor(sumSplit(entry) / entry.shares.length)).toBe(entry.each);
      const again = joined(campaign, [kept]);
      expect(again.members.map(({ id }) => id)).toEqual(IDS);
      expect(balanceOf(again)).toBe(balanceOf(whole));
      expect(again.ledger.map(sumSplit)).toEqual(whole.ledger.map(sumSplit));
      expect(joined(campaign, [kept, kept])).toEqual(again);
    }),
    { seed: 1978, numRuns: 200 },
  ));

test("a hidden member is owed the time that passed without him, and is not given it twice", () => {
  const { campaign, kept } = parted(party(), new Set(["b"]));
  const later = joined(play(campaign, passTime(1, "week")), [kept]);
  const caught = catchUp(later, 0);
  expect(caught.deeds).toEqual([["b", { type: "time", hours: 168 }]]);
  expect(catchUp(caught.campaign, 0).deeds).toEqual([]);
  expect(passTime(1, "day")(later, 0).deeds.map(([, { hours }]) => hours)).toEqual([24, 192, 24, 24, 24]);
});
