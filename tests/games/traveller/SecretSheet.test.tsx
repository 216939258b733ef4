import { fireEvent, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { kind } from "../../../src/games/traveller/secret/kind";
import { newPsion } from "../../../src/rules/traveller/schema";
import { linkTo } from "../../../src/rules/traveller/secret";
import { changeRecord, eraseRecord, openSheet, readRecord, storeRecord } from "../../support/harness";

const tap = (name) => fireEvent.click(screen.getByRole("button", { name }));

test("it follows the plain sheet, sends it only plain changes, and outlives it", async () => {
  const plain = { ...newPsion(), name: "Mara" };
  const id = await storeRecord("psion", plain);
  const linked = linkTo(kind.create(), id, { ...plain, rating: 9, talents: { telepathy: 9 } }).after;
  const secret = await openSheet("secret-psion", linked);
  expect(kind.summarize(secret.value).links).toEqual([id]);
  fireEvent.click(await screen.findByRole("radio", { name: "Time" }));
  tap("+1 hour");
  await expect.poll(async () => (await readRecord(id)).value).toEqual({ ...plain, hours: 1 });
  expect((await readRecord(id)).log).toEqual(["Started", "Updated the sheet"]);

  await changeRecord(id, (latest) => ({ ...latest, hours: 25, credits: 70 }));
  await screen.findByText(/1 day ahead/);
  tap("Catch up");
  expect(secret.value.hours).toBe(25);
  expect((await readRecord(id)).log).toEqual(["Started", "Updated the sheet", "Changed elsewhere"]);

  await eraseRecord(id);
  await screen.findByText(/Her own sheet is gone/);
  tap("+1 hour");
  expect(secret.value.seen).toMatchObject({ hours: 26, credits: 70 });
});
