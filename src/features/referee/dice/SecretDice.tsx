import { useState } from "preact/hooks";
import { formatRoll, parseRoll, type Roll } from "../../../rules/dice";
import { unsigned } from "../../../rules/text";
import { appDie } from "../../../sheet/dice/roll";
import type { Collection } from "../../../store";
import { Card } from "../../../ui/Card";
import { Problem } from "../../../ui/Note";
import type { WrittenNotes } from "../notebook/notes";
import type { Held } from "../notebook/OneOf";
import { OneOf } from "../notebook/OneOf";

const KEPT = 6;

/** One line for each roll, total first. */
function lineFor(roll: Roll) {
  const faces = Array.from({ length: roll.dice }, () => appDie());
  const total = faces.reduce((sum, face) => sum + face, roll.adds);
  return `${unsigned(total)} on ${formatRoll(roll)} (${faces.join(", ")}) · ${new Date().toLocaleTimeString()}`;
}

function Tray({ value, edit }: Held<WrittenNotes>) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();
  const roll = (dice: Roll) => {
    const line = lineFor(dice);
    setError(undefined);
    edit(`Rolled ${line}`, (latest) => ({
      ...latest,
      notes: [line, ...latest.notes.split("\n")].slice(0, KEPT).join("\n").trim(),
    }));
  };
  const rollTyped = (event: Event) => {
    event.preventDefault();
    const parsed = parseRoll(typed);
    if (parsed.ok) roll(parsed.value);
    else setError(parsed.error);
  };
  const [last = "", ...earlier] = value.notes.split("\n");
  const [total, ...working] = last.split(" ");
  return (
    <>
      <div class="actions">
        {[1, 2, 3, 4].map((dice) => (
          <button
            key={dice}
            type="button"
            aria-label={`Roll ${dice}d`}
            onClick={() => roll({ dice, adds: 0 })}
          >
            {dice}d
          </button>
        ))}
      </div>
      <form class="joined" onSubmit={rollTyped}>
        <input
          type="text"
          aria-label="Other dice"
          placeholder="Or type 2d+1"
          autocomplete="off"
          autocapitalize="off"
          aria-invalid={Boolean(error)}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit">Roll</button>
      </form>
      {error && <Problem>{error}</Problem>}
      <output class="desk-roll" aria-label="Last roll">
        <b>{total}</b> {working.join(" ")}
      </output>
      {earlier.length > 0 && <small class="desk-text">{earlier.join("\n")}</small>}
    </>
  );
}

export function SecretDice({ collection }: { collection: Collection }) {
  return (
    <Card title="Secret dice">
      <OneOf collection={collection} kind="secret-rolls">
        {(open) => <Tray {...open} />}
      </OneOf>
    </Card>
  );
}
