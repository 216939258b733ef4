import { fireEvent, screen, waitFor } from "@testing-library/preact";
import { expect, test } from "vitest";
import { Page } from "../../../src/games/traveller/rebels/Generator";
import { Service } from "../../../src/games/traveller/rebels/Service";
import { advance } from "../../../src/rules/procedure";
import { enlist } from "../../../src/rules/traveller/rebels/generate";
import { newPsion } from "../../../src/rules/traveller/schema";
import { tap } from "../../support/at-once";
import { openedId, openPage, openSheet, readRecord } from "../../support/harness";

const showService = (psion) => openSheet("psion", psion, { Part: Service });

test.each([
  [["Make a rebel", "Save as a sheet"], true],
  [["Quarter by quarter"], false],
])("%s saves a sheet and opens it", async (taps, finished) => {
  openPage(Page);
  for (const name of taps) tap(name);
  await waitFor(() => expect(openedId()).toBeTruthy());
  const { kind, value } = await readRecord(openedId());
  expect([kind, value.service.underground]).toEqual(["psion", finished]);
});

test("the wishes and the rebel are there on coming back, until he is saved", async () => {
  const nameBox = () => screen.getByLabelText("Name");
  const first = openPage(Page);
  fireEvent.input(nameBox(), { target: { value: "Tev Orlund" } });
  tap("Make a rebel");
  const rebel = screen.getByRole("region", { name: "Tev Orlund" }).textContent;
  first.unmount();

  const second = openPage(Page);
  expect(nameBox().value).toBe("Tev Orlund");
  expect(screen.getByRole("region", { name: "Tev Orlund" }).textContent).toBe(rebel);
  tap("Save as a sheet");
  await waitFor(() => expect(openedId()).toBeTruthy());
  second.unmount();

  openPage(Page);
  expect(nameBox().value).toBe("");
  expect(screen.queryByText("Save as a sheet")).toBeNull();
});

test("the sheet takes a choice, serves a quarter and goes underground", async () => {
  await showService(advance(enlist("Tev", 18), [7, 7, 9, 9, 7, 7]).result);
  tap("Support");
  tap("Serve a quarter");
  expect(await screen.findByText(/^Training\. .* Pay Cr300\.$/)).toBeTruthy();
  tap("Go underground");
  expect((await screen.findByText(/^Underground for \d+ months/)).textContent).toContain("Year 1, month 4");
});

test("a character who never served shows no service", async () => {
  expect((await showService(newPsion())).container.textContent).toBe("");
});
