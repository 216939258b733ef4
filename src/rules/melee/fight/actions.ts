import * as z from "zod/mini";
import { type Action, type Actions, actionOn, noArgs } from "../../action";
import { wholeField } from "../../fields";
import { headed, Refusal, report } from "../../report";
import { isOwner, ownerOnly, plays, type Seat } from "../../seat";
import { plural } from "../../text";
import { liftFigureActions } from "../figure-actions";
import { ATTACK_NAMES, type Situation, situationSchema } from "../situation";
import {
  attackIn,
  discreet,
  endFight,
  falling,
  fightOn,
  forceBack,
  pass,
  pushersOf,
  rollFalls,
} from "./acts";
import { withCharge } from "./charges";
import { DISENGAGING, declaredBy } from "./declared";
import { aimAt, amend, fighterAt, removeFighter, withFigure } from "./fighters";
import { attributed, nameOf } from "./joining";
import { seenQueue, startTurn } from "./order";
import { playsFigure, underWay, whoField } from "./permission";
import { type Fight, idField, MAX_EXPERIENCE_TEXT, MAX_FIGURES, MAX_TURN, termsSchema } from "./schema";
import { isFighting, isUnderWay, sideName } from "./sides";
import { idOf, inSight, type Seen, setRevealed } from "./sight";
import { setTerms, typeExperience } from "./terms";
import { withNewTickets, withTickets } from "./tickets";
import { attackTogether } from "./together";

const action = actionOn<Fight>();

const mayAim = (fight: Fight, seat: Seat, args: { id: number; target: number | Seen }) =>
  isOwner(seat) || (playsFigure(fight, seat, args) && typeof args.target !== "number");

const hasGo = (fight: Fight, seat: Seat, { id }: { id: number }) =>
  isOwner(seat) || (plays(seat, id) && seenQueue(fight)[0]?.id === id);

/** Whether it adds a modifier, or says otherwise of the foe than the fight does. */
const overrules = ({ kind, facing, hexes, megahexes, charge, modifier, ...ofFoe }: Situation) =>
  modifier !== 0 || Object.values(ofFoe).some((each) => each !== undefined);

/** A player cannot get up with an action that is spent, or take back a guard that foes have rolled against. */
function isFreeTo(fight: Fight, args: { id: number; guard?: string; posture?: string }) {
  const fighter = fighterAt(fight, args.id);
  const { turn, posture, mount } = fighter.figure;
  const spent = turn.acted && (args.guard || args.posture || posture === "fallen");
  return !fight.ended && (mount === "falling" || (isFighting(fight, fighter) && !spent));
}

/** A label may be shown to anyone, so it does not name a figure who is out of sight. */
function called(fight: Fight, id: number) {
  const fighter = fighterAt(fight, id);
  return inSight(fight, fighter) ? nameOf(fighter) : "A figure";
}

const disengages = (fight: Fight, id: number) => declaredBy(fighterAt(fight, id)) === "disengage";

const ofFigures = liftFigureActions<Fight, { id: typeof idField }>({
  address: { id: idField },
  may: (fight, seat, args) => playsFigure(fight, seat, args) && isFreeTo(fight, args),
  inTurns: isUnderWay,
  get: (fight, { id }) => fighterAt(fight, id).figure,
  put: (fight, { id }, made) =>
    discreet(fight, [id], {
      ...made,
      after: withFigure(fight, id, made.after),
      log: attributed(fighterAt(fight, id), made.log.length || !made.verdict ? made.log : [made.verdict]),
    }),
  label: (fight, { id }, deed) => `${called(fight, id)}: ${deed}`,
});

const ofPlay = {
  strike: action({
    args: z.strictObject({
      id: idField,
      target: whoField,
      situation: situationSchema,
      overruled: z.optional(z.boolean()),
      /** The table sets aside a charge that was declared. */
      noCharge: z.optional(z.boolean()),
    }),
    may: (fight, seat, args) =>
      args.overruled || args.noCharge || overrules(args.situation)
        ? isOwner(seat)
        : mayAim(fight, seat, args) && hasGo(fight, seat, args),
    label: (fight, { id, situation }) => `${called(fight, id)}: ${ATTACK_NAMES[situation.kind]}`,
    run(fight, { id, target, situation, overruled, noCharge }) {
      const foe = idOf(underWay(fight), target);
      if (!overruled && disengages(fight, id)) throw new Refusal(DISENGAGING);
      return attackIn(
        fight,
        id,
        foe,
        noCharge ? situation : withCharge(fight, id, foe, situation),
        overruled,
      );
    },
  }),
  strikeTogether: action({
    args: z.strictObject({
      ids: z.array(idField).check(z.minLength(1), z.maxLength(MAX_FIGURES)),
      situation: situationSchema,
    }),
    may: (fight, seat, { ids, situation }) =>
      isOwner(seat) || (!overrules(situation) && ids.every((id) => playsFigure(fight, seat, { id }))),
    label: (_, { situation }) => `${ATTACK_NAMES[situation.kind]} together`,
    run: (fight, { ids, situation }) => attackTogether(underWay(fight), ids, situation),
  }),
  chooseTarget: action({
    args: z.strictObject({ id: idField, target: whoField }),
    may: mayAim,
    label: (fight, { id }) => `${called(fight, id)} chose a target`,
    run(fight, args) {
      const target = fighterAt(fight, idOf(fight, args.target)).id;
      if (target === args.id) throw new Refusal("A figure cannot attack himself.");
      return report(aimAt(fight, args.id, target));
    },
  }),
  pass: action({
    args: z.strictObject({ id: idField }),
    may: hasGo,
    label: (fight, { id }) => (disengages(fight, id) ? "Disengaged" : "Passed"),
    run(fight, { id }) {
      const made = pass(underWay(fight), id);
      if (!disengages(fight, id)) return made;
      const line = `${nameOf(fighterAt(fight, id))} steps a hex away`;
      return discreet(fight, [id], headed(report(made.after, `${line}.`), "Disengages", line));
    },
  }),
  forceBack: action({
    args: z.strictObject({ target: whoField }),
    /** A player may push only with a figure of hers who has earned it. */
    may: (fight, seat, { target }) =>
      isOwner(seat) ||
      fight.fighters.some(
        (each) =>
          mayAim(fight, seat, { id: each.id, target }) &&
          pushersOf(fight, fighterAt(fight, idOf(fight, target))).includes(each),
      ),
    label: () => "Forced a retreat",
    run: (fight, { target }) => forceBack(underWay(fight), idOf(fight, target)),
  }),
};

const ofReferee = {
  begin: action({
    /** `serial` is random, and tells this fight from any other. */
    args: z.strictObject({ serial: z.string().check(z.regex(/^\w{8,24}$/)) }),
    may: ownerOnly,
    label: () => "Began the fight",
    run(fight, { serial }) {
      if (fight.turn) throw new Refusal("The fight has begun already.");
      return startTurn(withNewTickets(fight, serial));
    },
  }),
  nextTurn: action({
    /** `ending` is the turn on screen, so that two requests do not end two turns. */
    args: z.strictObject({ ending: wholeField(1, MAX_TURN) }),
    may: ownerOnly,
    label: () => "Next turn",
    run(fight, { ending }) {
      if (underWay(fight).turn !== ending) throw new Refusal(`It is turn ${fight.turn} now.`);
      return startTurn(fight);
    },
  }),
  rollFalls: action({
    args: noArgs,
    may: ownerOnly,
    label: () => "Riders fall",
    *run(fight) {
      const ids = falling(fight).map(({ id }) => id);
      if (!ids.length) throw new Refusal("No one is falling.");
      const made = yield* rollFalls(report(fight));
      return discreet(
        fight,
        ids,
        headed(made, "Riders fall", `${plural(ids.length, "rider")} on the ground`),
      );
    },
  }),
  reveal: action({
    args: z.strictObject({ id: idField, revealed: z.boolean() }),
    may: ownerOnly,
    label: (_, { revealed }) => (revealed ? "Revealed a figure" : "Took a figure out of sight"),
    run: (fight, { id, revealed }) =>
      report(
        setRevealed(fight, id, revealed),
        `${nameOf(fighterAt(fight, id))} is ${revealed ? "revealed" : "out of the players’ sight"}.`,
      ),
  }),
  changeSide: action({
    args: z.strictObject({ id: idField, side: idField }),
    may: ownerOnly,
    label: (fight, { id }) => `${called(fight, id)} changed sides`,
    run(fight, { id, side }) {
      if (!fight.sides.some((each) => each.id === side)) throw new Refusal("That side is no longer there.");
      const line = `${nameOf(fighterAt(fight, id))} went over to ${sideName(fight, side)}.`;
      return report(amend(fight, id, { side }), line);
    },
  }),
  remove: action({
    args: z.strictObject({ id: idField }),
    may: ownerOnly,
    label: () => "Removed a figure",
    run: (fight, { id }) => removeFighter(fight, id),
  }),
  endFight: action({
    args: noArgs,
    may: ownerOnly,
    label: () => "Ended the fight",
    run: (fight) => endFight(underWay(fight)),
  }),
  fightOn: action({
    args: noArgs,
    may: ownerOnly,
    label: () => "Took up the fight again",
    run(fight) {
      if (!fight.ended) throw new Refusal("The fight has not ended.");
      return fightOn(fight);
    },
  }),
  setTerms: action({
    args: z.partial(termsSchema),
    may: ownerOnly,
    label: () => "Changed what is handed back",
    run: (fight, changes) => report(setTerms(fight, changes)),
  }),
  typeExperience: action({
    args: z.strictObject({ id: idField, text: z.string().check(z.maxLength(MAX_EXPERIENCE_TEXT)) }),
    may: ownerOnly,
    label: (fight, { id }) => `${called(fight, id)}: Changed the experience to hand back`,
    run: (fight, { id, text }) => report(typeExperience(fight, id, text)),
  }),
};

/** Has each action fix the fight's tickets before it changes anything. */
export function ticketed<Table extends Actions<Fight>>(table: Table): Table {
  const wrap = (each: Action<Fight>): Action<Fight> => ({
    ...each,
    run: (fight, args) => each.run(withTickets(fight), args),
  });
  return Object.fromEntries(Object.entries(table).map(([name, each]) => [name, wrap(each)])) as Table;
}

/** Every act of play in a fight, but for `openingActions`. A player's seat `plays` the ids of her figures. */
export const fightActions = ticketed({ ...ofFigures, ...ofPlay, ...ofReferee });
