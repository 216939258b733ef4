import { expect, test } from "vitest";
import { examplePsion } from "../../../src/games/traveller/example";
import { prepare } from "../../../src/rules/action";
import { advance, rollWith } from "../../../src/rules/procedure";
import { OWNER, WATCHER } from "../../../src/rules/seat";
import { seededDie } from "../../../src/rules/seeded";
import { psionActions } from "../../../src/rules/traveller/actions";
import { choose } from "../../../src/rules/traveller/rebels/choices";
import { enlist } from "../../../src/rules/traveller/rebels/generate";
import { addDevice } from "../../../src/rules/traveller/uses/devices";

const rebel = choose(advance(enlist("Tev", 18), [7, 7, 9, 9, 7, 7]).result, "Support").after;
const psion = addDevice({ ...examplePsion(), world: "A788999-C", service: rebel.service });
const fallen = {
  ...psion,
  service: { ...rebel.service, death: { on: "Strike force", wounds: psion.wounds } },
};
const PATIENTS = {
  takeBackDeath: fallen,
  enterFacility: { ...psion, wounds: { strength: 6, dexterity: 9, endurance: 0 } },
};
const ARGS = {
  throw: { target: 8, skill: "Steward", weapon: "", modifier: 0 },
  wound: { dice: 2, adds: 0, first: false },
  beltRound: { energy: 0 },
  passTime: { count: 5, unit: "week" },
  train: { waived: true },
  takeDrug: { kind: "special", pay: false },
  deviceFound: { id: 1, lawless: true },
  usePower: { use: { power: "read-thoughts", range: "short" }, overruled: false },
};

test.each(Object.keys(psionActions))(
  "%s has a verdict and a detail, and is not a watcher's to do",
  (name) => {
    const start = (seat) =>
      prepare(psionActions, PATIENTS[name] ?? psion, seat, name, ARGS[name] ?? {}).start();
    for (const seed of [1, 2, 3, 4])
      expect(rollWith(start(OWNER), seededDie(seed))).toMatchObject({
        verdict: expect.stringMatching(/^.{4,28}$/),
        detail: expect.stringMatching(/^.{4,}$/),
      });
    expect(() => start(WATCHER)).toThrow("not yours");
  },
);
