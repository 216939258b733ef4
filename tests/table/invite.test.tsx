import "fake-indexeddb/auto";
import "../../src/app/catalog";
import { render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { ShownCode } from "../../src/features/handoff";
import { store } from "../../src/features/storage";
import { withPlace } from "../../src/features/table/host/schema";
import { addSeat, prepareSheet } from "../../src/features/table/host/seats";
import { tableFor } from "../../src/features/table/invite/opening";
import { keep } from "../../src/features/table/records";
import { hosts } from "../../src/features/table/running";
import { startTables } from "../../src/features/table/start";
import { withMembers } from "../../src/rules/campaign/members";
import { wholeKind } from "../../src/sheet/catalog";
import { live } from "../../src/ui/live";
import { route } from "../../src/ui/navigation";

const create = async (kind, alter = (value) => value) =>
  store.visible.create(kind, alter((await wholeKind(kind)).kind.create()), "Started");

test("a campaign's fight invites to the campaign's table, and another fight to its own", async () => {
  const [fight, lone] = [await create("fight"), await create("fight")];
  const campaign = await create("campaign", (blank) =>
    withMembers(blank, [{ id: fight, kind: "fight", role: "fight" }], 1),
  );
  const valueAt = async (id) => (await store.visible.read(await tableFor(id))).value;
  expect(await valueAt(fight)).toMatchObject({ of: campaign, scene: fight });
  expect(await valueAt(campaign)).toMatchObject({ of: campaign, scene: fight });
  expect(await valueAt(lone)).toMatchObject({ of: lone });
  expect([await store.count("device"), await store.count("library")]).toEqual([2, 3]);
});

test("a campaign's fight says how the table stands during its set-up", async () => {
  const fight = await create("fight");
  const campaign = await create("campaign", (blank) =>
    withMembers(blank, [{ id: fight, kind: "fight", role: "fight" }], 1),
  );
  const table = await tableFor(campaign);
  await startTables();
  const { record } = hosts.value.get(table);
  const seat = await addSeat(record, { type: "peer" });
  await keep(record, (latest) => withPlace(latest, seat, () => ({ role: "plays" })));
  route.value = { ...route.value, path: ["record", fight] };
  expect(record.value.peek().scene).toBeUndefined();
  const { Banner } = live.value;
  render(<Banner />);
  expect((await screen.findByRole("link")).textContent).toMatch(/^Your table(Waiting|Cut off)/);
});

test("a mirror's header counts its pending changes", async () => {
  const table = await tableFor(await create("fight"));
  const warrior = await create("warrior");
  await startTables();
  const { record } = hosts.value.get(table);
  await prepareSheet(store, record, await addSeat(record, { type: "codes" }), warrior);
  const { Status } = live.value;
  render(<Status id={warrior} />);
  await store.visible.change(warrior, "Renamed", (value) => ({ value: { ...value, name: "Odo" } }));
  expect(await screen.findByText("Prepared · 1 pending")).toBeTruthy();
});

test("a code that no QR code can hold is offered as text", async () => {
  render(<ShownCode label="Largest" text={"a".repeat(2953)} />);
  render(<ShownCode label="Longer" text={"a".repeat(2954)} />);
  await screen.findByText(/too large for a QR code/);
  expect(screen.getAllByRole("img")).toHaveLength(1);
  expect(screen.getByLabelText("Longer").value).toHaveLength(2954);
});
