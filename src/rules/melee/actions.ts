import * as z from "zod/mini";
import { actionOn, noArgs } from "../action";
import { headed, Refusal, type Report, report } from "../report";
import { ownerOnly } from "../seat";
import { listOf, unsigned } from "../text";
import type { HouseRules } from "./editions";
import { riderAt, withRider } from "./elephant";
import { liftFigureActions } from "./figure-actions";
import { playAttack } from "./play";
import { isReloading } from "./remedy";
import { type Figure, figureSchema, seatField, type Warrior } from "./schema";
import { ATTACK_NAMES, describedTarget, situationSchema, type Target, targetOf } from "./situation";
import { adjDX } from "./stats";
import { endAction, nextTurn, rest } from "./turn";
import { stateOf, stLeft } from "./wounds";

const action = actionOn<Warrior>();

/** `rider` is a place in an elephant's crew. With `newTurn`, the next turn begins before the act. */
const address = { rider: z.optional(seatField), newTurn: z.optional(z.boolean()) };
type Address = { rider?: number; newTurn?: boolean };

const inTurn = (warrior: Warrior, { newTurn }: Address) => (newTurn ? nextTurn(warrior) : warrior);

function get(warrior: Warrior, at: Address): Figure {
  const now = inTurn(warrior, at);
  return at.rider === undefined ? now : riderAt(now, at.rider);
}

const put = (warrior: Warrior, at: Address, made: Report<Figure>): Report<Warrior> => ({
  ...made,
  after:
    at.rider === undefined
      ? { ...warrior, ...made.after }
      : withRider(inTurn(warrior, at), at.rider, made.after),
  log: at.newTurn && made.log.length ? ["Next turn.", ...made.log] : made.log,
});

const label = (warrior: Warrior, { rider }: Address, deed: string) =>
  rider === undefined ? deed : `${riderAt(warrior, rider).name.trim() || "A rider"}: ${deed}`;

const standing = (warrior: Warrior) =>
  `ST ${unsigned(stLeft(warrior))} of ${warrior.st}, adjDX ${unsigned(adjDX(warrior, warrior.rules).value)}`;

const { armor, shield } = figureSchema.shape;
const foeSchema = z.union([z.strictObject({ armor, shield }), z.object(figureSchema.shape)]);

/** A lone warrior's foe: another figure, or only what he wears. */
export type Foe = z.output<typeof foeSchema>;

export function foeTarget(foe: Foe | undefined, rules: HouseRules): Target {
  if (!foe) return {};
  return "name" in foe ? targetOf(foe, rules) : describedTarget(foe.armor, foe.shield, rules);
}

/** A warrior's sheet is its owner's alone. */
export const warriorActions = {
  ...liftFigureActions<Warrior, typeof address>({ address, may: () => false, get, put, label }),
  nextTurn: action({
    args: noArgs,
    may: ownerOnly,
    label: () => "Next turn",
    run(warrior) {
      const after = nextTurn(warrior);
      return headed(report(after, "Next turn."), "Next turn", standing(after));
    },
  }),
  rest: action({
    args: noArgs,
    may: ownerOnly,
    label: () => "Rest",
    run(warrior) {
      const after = rest(warrior);
      const isDead = (figure: Figure) => stateOf(figure, warrior.rules) === "dead";
      const revived = isDead(warrior);
      const riders = warrior.crew?.filter(isDead).map(({ name }) => name.trim() || "A rider") ?? [];
      return headed(
        report(
          after,
          "Rested: wounds healed and gear picked up.",
          ...[...(revived ? ["He"] : []), ...riders].map((name) => `${name} was dead, and lives again.`),
        ),
        revived || riders.length ? "Back from the dead" : "Rested",
        revived || !riders.length ? standing(after) : listOf(riders),
      );
    },
  }),
  reload: action({
    args: z.strictObject({ newTurn: address.newTurn }),
    may: ownerOnly,
    label: () => "Reload",
    run(warrior, at) {
      const figure = get(warrior, at);
      if (!isReloading(figure)) throw new Refusal("He has nothing to reload.");
      const after = endAction(figure);
      const detail = isReloading(nextTurn(after)) ? "Not ready next turn" : "Ready to shoot next turn";
      return put(warrior, at, headed(report(after, "Spent the turn reloading."), "Reloading", detail));
    },
  }),
  strike: action({
    args: z.strictObject({
      ...address,
      foe: z.optional(foeSchema),
      situation: situationSchema,
      overruled: z.optional(z.boolean()),
    }),
    may: ownerOnly,
    label: (warrior, args) => label(warrior, args, ATTACK_NAMES[args.situation.kind]),
    *run(warrior, { foe, situation, overruled, ...at }) {
      const { rules } = warrior;
      const played = yield* playAttack(get(warrior, at), foeTarget(foe, rules), situation, rules, overruled);
      const { plan: _, result: __, ...made } = played;
      return put(warrior, at, made);
    },
  }),
};
