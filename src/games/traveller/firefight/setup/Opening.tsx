import type { ComponentChildren } from "preact";
import { capitalise, signed } from "../../../../rules/text";
import { COMBAT_RANGES } from "../../../../rules/traveller/combat/weaponTable";
import { sideName } from "../../../../rules/traveller/firefight/fighters";
import {
  mannedSides,
  SURPRISE_LEAD,
  surpriseDm,
  terrainDm,
} from "../../../../rules/traveller/firefight/opening";
import { type Firefight, TERRAINS } from "../../../../rules/traveller/firefight/schema";
import { rangeName } from "../../../../rules/traveller/ranges";
import { newSerial } from "../../../../sheet/serial";
import { MainAction } from "../../../../ui/bar";
import { Card } from "../../../../ui/Card";
import { Select } from "../../../../ui/choices";
import { settleFields } from "../../../../ui/unsettled";
import type { FirefightProps } from "../props";

const ROLL = { value: "", label: "Roll it" } as const;

/** Surprise and the opening range, rolled or chosen, and Begin. */
export function Opening({
  value: fight,
  edit,
  act,
  setEditing,
  children,
}: FirefightProps & { children: ComponentChildren }) {
  const sides = mannedSides(fight);
  const { range, terrain = "clear", surprise: chosen } = fight.opening ?? {};
  const surprise = chosen === null || sides.some(({ id }) => id === chosen) ? chosen : undefined;
  const set = (change: Firefight["opening"]) =>
    edit("Changed the opening", (latest) => ({
      ...latest,
      opening: Object.fromEntries(
        Object.entries({ ...latest.opening, ...change }).filter(([, value]) => value !== undefined),
      ),
    }));
  async function begin() {
    const args = { terrain, ...(range && { range }), ...(surprise !== undefined && { surprise }) };
    if (settleFields() && (await act("begin", { ...args, serial: newSerial() })).ok) setEditing(false);
  }
  return (
    <Card title="The opening">
      <div class="fields">
        <Select<number | "">
          label="Surprise"
          value={surprise === null ? 0 : (surprise ?? "")}
          options={[
            ROLL,
            { value: 0, label: "Nobody has it" },
            ...sides.map(({ id }) => ({ value: id, label: sideName(fight, id) })),
          ]}
          onChange={(to) => set({ surprise: to === "" ? undefined : to || null })}
        />
        <Select
          label="Opening range"
          value={range ?? ""}
          options={[ROLL, ...COMBAT_RANGES.map((value) => ({ value, label: capitalise(rangeName(value)) }))]}
          onChange={(to) => set({ range: to || undefined })}
        />
        {!range && (
          <Select
            label="Terrain"
            value={terrain}
            options={TERRAINS.toSorted().map((value) => ({
              value,
              label: `${capitalise(value)} ${signed(terrainDm(fight, value))}`,
            }))}
            onChange={(terrain) => set({ terrain })}
          />
        )}
      </div>
      {surprise === undefined && (
        <small>
          Each side throws 1d, and a lead of {SURPRISE_LEAD} has surprise.
          {sides.map((side) => {
            const { value, terms } = surpriseDm(fight, side);
            const why = terms
              .filter((term) => term.amount)
              .map((term) => `${term.label} ${signed(term.amount)}`)
              .join(", ");
            return (
              <div key={side.id}>
                <b>{`${sideName(fight, side.id)} ${signed(value)}`}</b>
                {why && ` (${why})`}
              </div>
            );
          })}
        </small>
      )}
      {children}
      <MainAction onClick={begin}>Begin</MainAction>
    </Card>
  );
}
