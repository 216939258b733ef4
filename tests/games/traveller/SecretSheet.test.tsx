import { act, fireEvent, render, screen } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { expect, test } from "vitest";
import { kind } from "../../../src/games/traveller/secret/kind";
import { newPsion } from "../../../src/rules/traveller/schema";
import { linkTo } from "../../../src/rules/traveller/secret";
import { RecordsContext } from "../../../src/ui/records";

const tap = (name) => fireEvent.click(screen.getByRole("button", { name }));
const settle = () => act(() => new Promise((resolve) => setTimeout(resolve)));

test("it follows the plain sheet, sends it only plain changes, and outlives it", async () => {
  let plain = { ...newPsion(), name: "Mara" };
  let secret = linkTo(kind.create(), "id", { ...plain, rating: 9, talents: { telepathy: 9 } }).after;
  let tell = (_value) => {};
  const labels = [];
  const records = {
    watch(_kind, _id, onValue) {
      tell = onValue;
      onValue(plain);
    },
    async change(_kind, _id, label, change) {
      labels.push(label);
      plain = change(plain);
    },
  };
  function Host() {
    const [, show] = useState(secret);
    const edit = (_label, change) => {
      const made = change(secret);
      secret = kind.schema.parse(made.after ?? made);
      show(secret);
    };
    return (
      <RecordsContext.Provider value={records}>
        <kind.Sheet value={secret} edit={edit} editing={false} setEditing={() => {}} />
      </RecordsContext.Provider>
    );
  }
  render(<Host />);
  expect(kind.summarize(secret).links).toEqual(["id"]);
  fireEvent.click(screen.getByRole("radio", { name: "Time" }));
  tap("+1 hour");
  await settle();
  expect(plain).toEqual({ ...newPsion(), name: "Mara", hours: 1 });

  plain = { ...plain, hours: 25, credits: 70 };
  await act(() => tell(plain));
  expect(screen.getByText(/1 day ahead/)).toBeTruthy();
  tap("Catch up");
  expect(secret.hours).toBe(25);

  await act(() => tell(undefined));
  expect(screen.getByText(/Her own sheet is gone/)).toBeTruthy();
  tap("+1 hour");
  expect(secret.seen).toMatchObject({ hours: 26, credits: 70 });
  expect(labels).toEqual(["Updated the sheet"]);
});
