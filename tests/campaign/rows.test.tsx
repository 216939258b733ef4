import { screen, waitFor } from "@testing-library/preact";
import { expect, test } from "vitest";
import { PersonActs } from "../../src/features/campaign/party/PersonActs";
import { afterUnlock } from "../../src/features/campaign/secrets/tidy";
import { useCampaign } from "../../src/features/campaign/useCampaign";
import { storeExample } from "../../src/features/record/example";
import { hide } from "../../src/features/record/hiding";
import { store } from "../../src/features/storage/store";
import { newCampaign } from "../../src/rules/campaign/schema";
import { newWarrior } from "../../src/rules/melee/kit";
import { rollWith } from "../../src/rules/procedure";
import { newPsion } from "../../src/rules/traveller/schema";
import { linkTo, newSecret } from "../../src/rules/traveller/secret";
import { perform } from "../../src/rules/traveller/uses/perform";
import { entryOf } from "../../src/sheet/catalog";
import { diceQuestion } from "../../src/sheet/dice/roll";
import {
  answerDice,
  cancelDice,
  noticeText,
  openSheet,
  readRecord,
  settle,
  storeRecord,
  throwRealDice,
  unlock,
} from "../support/harness";
import { tap } from "../support/when-shown";

function Rows({ value }) {
  const running = useCampaign(value);
  return running?.party.map(
    (person) => person.row && <PersonActs key={person.id} person={person} campaign={running.company.own} />,
  );
}

function openParty(kind, ids, options = {}) {
  const members = ids.map((id) => ({ id, kind, role: "party", joined: 1 }));
  const game = entryOf(kind).game.id;
  return openSheet("campaign", { ...newCampaign(), game, members }, { Part: Rows, ...options });
}

const mira = (more = {}) => ({ ...newPsion(), name: "Mira", ...more });

test("a wound is taken and placed from the row, and the campaign's Undo takes it back", async () => {
  const id = await storeRecord("psion", mira({ bloodied: true }));
  const campaign = await openParty("psion", [id]);
  throwRealDice();
  await tap("Wound: Mira");
  await tap("2d");
  expect(diceQuestion.value.label).toBe("Mira: Take a wound");
  answerDice(4, 2);
  await tap("4 on Str");
  await tap("Close");
  await tap("Place: Mira");
  await tap("2 on Dex");
  expect(noticeText()).toBe("Mira: Str 3/7 · Dex 5/7");
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  await settle();
  await campaign.undo();
  expect((await readRecord(id)).value).toMatchObject({
    wounds: { strength: 4, dexterity: 0 },
    unplaced: [2],
  });
  expect(await campaign.log()).toEqual(["Started"]);
});

test("dice thrown for one person are not offered for another", async () => {
  const ids = [await storeRecord("psion", mira()), await storeRecord("psion", mira({ name: "Teo" }))];
  await openParty("psion", ids);
  throwRealDice();
  await tap("Wound: Mira");
  await tap("1d");
  answerDice(4);
  cancelDice();
  await tap("Close");
  await tap("Wound: Teo");
  await tap("1d");
  expect(diceQuestion.value.thrown).toEqual([]);
  cancelDice();
});

test("a secret psion's enhancement takes its part of a wound, and her own sheet shows no sign of it", async () => {
  const id = await storeRecord("psion", mira());
  const psion = mira({ rules: "book3", rating: 12, talents: { awareness: 12 } });
  const strong = rollWith(perform(psion, { power: "enhance-strength", points: 3 }, false), () => 6).after;
  const secret = await storeRecord("secret-psion", linkTo(newSecret(), id, strong).after);
  const campaign = await openParty("psion", [id]);
  throwRealDice();
  await tap("Wound: Mira");
  await tap("2d");
  answerDice(9, 1);
  const plain = await readRecord(id);
  expect(plain.value.wounds.strength).toBe(7);
  expect(plain.log.join()).not.toMatch(/enhanc|psi/i);
  expect((await readRecord(secret)).value.extraWounds).toEqual({ strength: 2 });
  await campaign.undo();
  expect((await readRecord(id)).value.wounds.strength).toBe(0);
  expect((await readRecord(secret)).value.extraWounds).toBeUndefined();
});

test("while locked, a secret psion's wound is the campaign's to undo, like anyone's", async () => {
  const [id, other] = [await storeRecord("psion", mira()), await storeRecord("psion", mira({ name: "Teo" }))];
  const psion = mira({ rules: "book3", rating: 12, talents: { awareness: 12 } });
  const strong = rollWith(perform(psion, { power: "enhance-strength", points: 3 }, false), () => 6).after;
  const secret = await storeRecord("secret-psion", linkTo(newSecret(), id, strong).after);
  const campaign = await openParty("psion", [id, other]);
  throwRealDice();
  await tap("Wound: Mira");
  await tap("2d");
  answerDice(9, 1);
  await settle();
  await hide(other);
  await store.vault.lock();
  const { logLength } = await store.visible.readRow(id);
  const log = await store.visible.readLog(id, 0, logLength);
  expect(log.findLast(({ step }) => step).from).toBe(campaign.id);
  await settle();
  await campaign.undo();
  expect((await readRecord(id)).value.wounds.strength).toBe(0);
  await afterUnlock(await unlock());
  expect((await readRecord(secret)).value.extraWounds).toBeUndefined();
});

test("a hidden campaign leaves no mark on a visible warrior, and still undoes his hits", async () => {
  const id = await storeRecord("warrior", { ...newWarrior("hoplite"), name: "Kleon" });
  const campaign = await openParty("warrior", [id], { hidden: true });
  await tap("Take hits: Kleon");
  await tap("9");
  const { hits } = (await readRecord(id)).value;
  expect(hits).toBeGreaterThan(0);
  expect(noticeText()).toContain("Kleon");
  await tap("Rest: Kleon");
  expect((await readRecord(id)).value.hits).toBe(0);
  await campaign.undo();
  expect((await readRecord(id)).value.hits).toBe(hits);
  const { row } = await store.visible.read(id);
  expect(JSON.stringify(await store.visible.readLog(id, 0, row.logLength))).not.toContain(campaign.id);
  expect((await campaign.log()).join()).not.toContain("Kleon");
});

test("the example campaign is stored with its people", async () => {
  const { value } = await readRecord(await storeExample(store.visible, entryOf("campaign")));
  expect(value.game).toBe("traveller");
  expect(value.members.map(({ role }) => role)).toEqual([...Array(4).fill("party"), "other", "other"]);
  const people = await Promise.all(value.members.map(({ id }) => readRecord(id)));
  expect(people.filter((each) => each.value.rating !== null)).toHaveLength(1);
});
