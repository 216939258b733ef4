import { fireEvent, render, screen, waitFor } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { expect, test, vi } from "vitest";
import { Page } from "../../../src/games/traveller/rebels/Generator";
import { Service } from "../../../src/games/traveller/rebels/Service";
import { advance } from "../../../src/rules/procedure";
import { enlist } from "../../../src/rules/traveller/rebels/generate";
import { newPsion, psionSchema } from "../../../src/rules/traveller/schema";
import { RecordsContext } from "../../../src/ui/records";

const tap = (name) => fireEvent.click(screen.getByRole("button", { name }));

function Host({ start }) {
  const [value, setValue] = useState(start);
  return (
    <Service value={value} edit={(_label, change) => setValue(psionSchema.parse(change(value).after))} />
  );
}

test.each([
  [["Make a rebel", "Save as a sheet"], true],
  [["Quarter by quarter"], false],
])("%s saves a sheet and opens it", async (taps, finished) => {
  const records = { create: vi.fn(async () => "id"), open: vi.fn() };
  render(
    <RecordsContext.Provider value={records}>
      <Page />
    </RecordsContext.Provider>,
  );
  for (const name of taps) tap(name);
  await waitFor(() => expect(records.open).toHaveBeenCalledWith("id"));
  const [kind, value] = records.create.mock.calls[0];
  expect([kind, psionSchema.parse(value).service.underground]).toEqual(["psion", finished]);
});

test("the sheet takes a choice, serves a quarter and goes underground", () => {
  render(<Host start={advance(enlist("Tev", 18), [7, 7, 9, 9, 7, 7]).result} />);
  tap("Support");
  tap("Serve a quarter");
  expect(screen.getByText(/^Training\. .* Pay Cr300\.$/)).toBeTruthy();
  tap("Go underground");
  expect(screen.getByText(/^Underground for \d+ months/).textContent).toContain("Year 1, month 4");
});

test("a character who never served shows no service", () => {
  expect(render(<Host start={newPsion()} />).container.textContent).toBe("");
});
