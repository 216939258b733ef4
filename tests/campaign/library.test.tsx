import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { KindOffers } from "../../src/features/library/KindOffers";
import { Library } from "../../src/features/library/Library";
import { SideList } from "../../src/features/library/SideList";
import { Selection } from "../../src/features/library/selection/Selection";
import { RecordMenu } from "../../src/features/record/RecordMenu";
import { HiddenRecords } from "../../src/features/referee/HiddenRecords";
import { InCollection, store } from "../../src/features/storage";
import { notice } from "../../src/ui/notice";
import { changeRecord, fillStorage, noticeText, readRecord, unlock } from "../support/harness";
import { tap } from "../support/when-shown";
import { entry, make, makeCampaign, makeSecrets, namesOn } from "./shelves";

const SLOW = { timeout: 10_000 };
const shown = () => [...document.querySelectorAll(".entry b")].map((each) => each.textContent).sort();
const expectShown = (...names) => expect.poll(shown, SLOW).toEqual(names);
const expectNotice = (text) => expect.poll(noticeText, SLOW).toBe(text);
const search = (value) => fireEvent.input(screen.getByRole("searchbox"), { target: { value } });

async function filterBy(name) {
  const option = await screen.findByRole<HTMLOptionElement>("option", { name });
  const select = option.closest("select");
  select.value = option.value;
  select.dispatchEvent(new Event("change", { bubbles: true }));
}

async function choose(id, name, item) {
  cleanup();
  render(<RecordMenu id={id} name={name} onClose={() => {}} />);
  await tap(item);
}

/** Two campaigns that share Bo. The first has a hidden member, and a hidden past member. */
async function twoCampaigns() {
  const [ada, bo, cy] = [await make("psion", "Ada"), await make("psion", "Bo"), await make("psion", "Cy")];
  const spy = await make("psion", "Spy", {}, { hidden: true });
  const past = await make("psion", "Past", {}, { hidden: true });
  await make("secret-psion", "Ada's gift", { link: ada });
  const marches = await makeCampaign("Marches", [ada, bo, "erased"]);
  await makeSecrets(marches, [spy], {
    ledger: [{ ...entry(1, "Pay", [{ id: past, amount: 1 }]), alone: true }],
  });
  return { ada, marches, rim: await makeCampaign("Rim", [bo, cy]), vault: await unlock() };
}

test("the filter comes with the first campaign, and no list is scanned to find it", async () => {
  const ada = await make("psion", "Ada");
  const reads = vi.spyOn(IDBIndex.prototype, "getAll");
  render(<Library />);
  await expect.poll(() => reads.mock.contexts.some(({ name }) => name === "kind"), SLOW).toBe(true);
  expect(Math.max(...reads.mock.calls.map(([, count]) => count))).toBeLessThan(40);
  reads.mockRestore();
  expect(screen.queryByRole("combobox")).toBeNull();
  await makeCampaign("Marches", [ada]);
  await screen.findByRole("option", { name: "Marches" });
});

test("under New, a campaign comes after the games", () => {
  render(<KindOffers />);
  expect(document.querySelector(".entry:last-child b").textContent).toBe("New campaign");
});

test.each([Library, SideList, Selection])(
  "list %# filters by campaign together with search",
  async (List) => {
    const { rim } = await twoCampaigns();
    render(<List />);
    await filterBy("Marches");
    await expectShown("Ada", "Bo", "Marches");
    search("bo");
    await expectShown("Bo");
    search("");
    await filterBy("Rim");
    await expectShown("Bo", "Cy", "Rim");
    await store.visible.setBinned(rim, true);
    await expectShown("Ada", "Bo", "Cy", "Marches");
  },
);

test("the hidden list filters by a visible campaign, and never lists its secrets", async () => {
  const { vault } = await twoCampaigns();
  render(
    <InCollection collection={vault}>
      <HiddenRecords collection={vault} />
    </InCollection>,
  );
  await expectShown("Ada's gift", "Past", "Spy");
  await filterBy("Marches");
  await expectShown("Ada's gift", "Spy");
});

test("archiving takes what no live campaign holds, outlasts a change and the bin, and comes back", async () => {
  const { ada, marches, rim, vault } = await twoCampaigns();
  await choose(marches, "Marches", "Archive");
  await screen.findByText("Bo stays, since it is also in Rim.");
  await tap("Archive");
  await expectNotice("Marches and 1 record are in the archive.");
  await changeRecord(ada, (value) => ({ ...value, notes: "Retired" }));
  await store.visible.setBinned(ada, true);
  await store.visible.setBinned(ada, false);
  expect(await namesOn(store.visible, "archive")).toEqual(["Ada", "Marches"]);
  expect(await namesOn(vault, "archive")).toEqual(["Ada's gift", "Spy"]);

  await choose(rim, "Rim", "Archive");
  await screen.findByLabelText("Archive its 2 records too");
  await tap("Archive");
  await expectNotice("Rim and 2 records are in the archive.");
  const undo = notice.value.action;
  cleanup();
  render(<Library />);
  await screen.findByText("All are in the archive.");
  search("ada");
  await expectShown("Ada");
  search("");
  await undo.run();
  await expectShown("Bo", "Cy", "Rim");
  await filterBy("Archive");
  await expectShown("Ada", "Marches");
  await filterBy("Marches (archived)");
  await expectShown("Ada", "Bo", "Marches");

  await choose(marches, "Marches", "Bring back");
  await expectNotice("Marches and 1 record are out of the archive.");
  expect([...(await namesOn(store.visible, "archive")), ...(await namesOn(vault, "archive"))]).toEqual([]);
});

test("a campaign can be archived without its records", async () => {
  const { marches } = await twoCampaigns();
  await choose(marches, "Marches", "Archive");
  fireEvent.click(await screen.findByRole("checkbox"));
  await tap("Archive");
  await expectNotice("Marches is in the archive.");
  expect(await namesOn(store.visible, "archive")).toEqual(["Marches"]);
});

test("deleting a campaign with its records is all or nothing, and one Restore brings all back", async () => {
  const { marches, vault } = await twoCampaigns();
  const binned = async () => [...(await namesOn(store.visible, "bin")), ...(await namesOn(vault, "bin"))];
  await choose(marches, "Marches", "Delete");
  const makeRoom = fillStorage();
  await tap("Delete its 2 records too");
  await expect.poll(() => notice.value?.problem, SLOW).toBe(true);
  makeRoom();
  expect(await binned()).toEqual([]);
  await tap("Delete its 2 records too");
  await expectNotice("Marches and 1 record are in the bin.");
  expect(await binned()).toEqual(["Ada", "Marches", "Spy"]);
  await notice.value.action.run();
  expect(await binned()).toEqual([]);
});

test("while locked, Select's question knows of no hidden member, and leaves them alone", async () => {
  await twoCampaigns();
  await store.vault.lock();
  render(<Selection />);
  fireEvent.click(await screen.findByLabelText(/^Marches/));
  await tap("Delete");
  await screen.findByText(/^Marches holds Ada\./);
  await tap("Delete its 1 record too");
  await expectNotice("Marches and 1 record are in the bin.");
  expect(await namesOn(await unlock(), "bin")).toEqual([]);
});

test("a campaign deleted alone leaves its records and its secrets", async () => {
  const { marches, vault } = await twoCampaigns();
  await choose(marches, "Marches", "Delete");
  await tap("Delete the campaign alone");
  await expectNotice("Marches is in the bin.");
  expect(await namesOn(vault, "library")).toContain("Campaign's secrets");
  expect(await namesOn(store.visible, "bin")).toEqual(["Marches"]);
});

test("a duplicate shares the sheets, and has secrets of its own", async () => {
  const { marches, vault } = await twoCampaigns();
  await choose(marches, "Marches", "Duplicate");
  await expect.poll(noticeText, SLOW).toMatch(/^Made Marches \(copy\)\. It shares the same sheets/);
  const [copy] = (await store.visible.list({ shelf: "library", text: "copy", limit: 1 })).found;
  const secretsOf = async (link) => (await vault.list({ shelf: "library", link, limit: 9 })).found;
  const [[theirs], [ours]] = [await secretsOf(copy.id), await secretsOf(marches)];
  expect(theirs.id).not.toBe(ours.id);
  expect((await readRecord(theirs.id)).value).toEqual({
    ...(await readRecord(ours.id)).value,
    campaign: copy.id,
  });
});
