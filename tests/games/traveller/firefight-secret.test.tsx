import { fireEvent, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { store } from "../../../src/features/storage";
import { WATCHER } from "../../../src/rules/seat";
import { stateOf } from "../../../src/rules/traveller/firefight/fighters";
import { firefightView } from "../../../src/rules/traveller/firefight/view";
import { linkTo, newSecret, withPlain } from "../../../src/rules/traveller/secret";
import { notice } from "../../../src/ui/notice";
import { fightOf, person } from "../../rules/traveller/firefights";
import {
  answerDice,
  changeRecord,
  openSheet,
  readRecord,
  settle,
  storeRecord,
  throwRealDice,
} from "../../support/harness";

const GIFTS = { rating: 12, talents: { "mind-blast": 9, telepathy: 9 } };
const MARKERS = /blast|injure|mind|psion|power|secret|control|shield of|rating 12/i;

async function tap(name) {
  fireEvent.click(await screen.findByRole("button", { name }));
  await settle();
}

async function secretPsion() {
  const { sheet } = person("Mara", { weapon: "rifle" });
  const id = await storeRecord("psion", sheet);
  const secret = withPlain(linkTo(newSecret(), id, { ...sheet, ...GIFTS }).after, sheet);
  return {
    mara: { sheet, fighter: { source: { id } } },
    secretId: await storeRecord("secret-psion", secret),
  };
}

async function logOf(id) {
  const { row } = await store.visible.read(id);
  return (await store.visible.readLog(id, 0, row.logLength)).map(({ at, step, ...line }) => line);
}

test("a secret blast is stored and shown as a pass, and one Undo takes back both records", async () => {
  const { mara, secretId } = await secretPsion();
  const value = fightOf([mara], [person("Bo", { artificialShield: true })]);
  const twin = await openSheet("firefight", value);
  await screen.findByRole("button", { name: /^Injure/ });
  await tap("Pass");
  const passed = { strip: notice.peek(), screen: twin.container.textContent };
  twin.unmount();

  const fight = await openSheet("firefight", value);
  throwRealDice();
  await tap(/^Injure 9 pt · 92%/);
  expect(JSON.stringify({ ...localStorage })).not.toMatch(MARKERS);
  answerDice(8);
  await settle();
  expect({ strip: notice.peek(), screen: fight.container.textContent }).toEqual(passed);
  expect(await logOf(fight.id)).toEqual(await logOf(twin.id));
  expect(fight.value).toStrictEqual({
    ...twin.value,
    falling: [{ on: 4, lots: [12], drops: "unconscious" }],
  });
  expect(firefightView(fight.value, WATCHER)).toEqual(firefightView(twin.value, WATCHER));
  expect((await readRecord(secretId)).log).toContain("Mara uses Injure on Bo.");

  expect(await fight.undo()).toBe("Pass");
  expect((await readRecord(secretId)).log.at(-1)).toMatch(/^Undone/);
  await fight.redo();
  await tap("End the round now");
  answerDice(1);
  expect(await fight.log()).toContain("Bo collapses.");
  expect(JSON.stringify(await logOf(fight.id))).not.toMatch(MARKERS);
});

test("a secret hold is paid for in the hidden record, and the victim's death fells her", async () => {
  const { mara, secretId } = await secretPsion();
  const fight = await openSheet("firefight", fightOf([mara], [person("Bo"), person("Cy")]));
  await tap(/^Mind control/);
  expect(fight.value.fighters[1]).toMatchObject({ side: 1, turned: { from: 2 } });
  expect((await readRecord(secretId)).value.psionics.running).toMatchObject([{ holds: 10 }]);
  await changeRecord(fight.id, (value) => ({ ...value, falling: [{ on: 4, lots: [], drops: "dead" }] }));
  await settle();
  await tap("End the round now");
  expect(stateOf(fight.value.fighters[0])).toBe("stunned");
  expect((await readRecord(secretId)).value.psionics).toMatchObject({ running: [], wakesAt: 12 });
  expect(JSON.stringify(await logOf(fight.id))).not.toMatch(MARKERS);
  await fight.undo();
  expect((await readRecord(secretId)).value.psionics.wakesAt).toBeNull();
});

test("her hidden shield counts while unlocked, and only her own log says so", async () => {
  const { mara, secretId } = await secretPsion();
  const value = fightOf([person("Zed", { ...GIFTS, rating: 9 })], [mara]);
  const fight = await openSheet("firefight", value);
  throwRealDice();
  await tap(/^Stun 6 pt · 17%/);
  answerDice(9);
  expect((await readRecord(secretId)).log.at(-1)).toMatch(/^Total 6, needing 7\+/);
  expect(fight.value.falling).toEqual([]);
  expect(JSON.stringify(await logOf(fight.id))).not.toMatch(/shield|dice|total/i);
  fight.unmount();
  await store.vault.lock();
  await openSheet("firefight", value);
  await screen.findByRole("button", { name: /^Stun 6 pt · 100%/ });
});
