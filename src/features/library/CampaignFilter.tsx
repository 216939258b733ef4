import "./campaign-filter.css";
import { useLayoutEffect } from "preact/hooks";
import type { Collection, Query } from "../../store";
import { Select } from "../../ui/choices";
import { useLoaded } from "../../ui/useLoaded";
import { allGatherings, belongingTo } from "../gathering";
import { useCollection } from "../storage";

/** No record's id has a space. */
const ARCHIVE = "the archive";

/** The library offers visible campaigns. The hidden list offers all, since a visible one may have hidden members. */
const offeredIn = async ({ hidden }: Collection) =>
  (await allGatherings()).filter((each) => hidden || !each.hidden);

/** The part of a query that keeps to the archive or to one campaign. A campaign that has gone narrows nothing. */
export async function narrowedTo(collection: Collection, within: string): Promise<Partial<Query>> {
  if (within === ARCHIVE) return { shelf: "archive" };
  const chosen = (await offeredIn(collection)).filter(({ id }) => id === within);
  return chosen.length ? { shelf: "library", ids: await belongingTo(chosen) } : {};
}

async function optionsFor(collection: Collection) {
  const campaigns = (await offeredIn(collection)).sort(
    (one, other) => other.shelf.localeCompare(one.shelf) || one.name.localeCompare(other.name),
  );
  const { found: archived } = await collection.list({ shelf: "archive", limit: 1 });
  return [
    { value: "", label: "Campaigns" },
    ...campaigns.map(({ id, name, shelf }) => ({
      value: id,
      label: shelf === "archive" ? `${name} (archived)` : name,
    })),
    ...archived.map(() => ({ value: ARCHIVE, label: "Archive" })),
  ];
}

type Props = { within: { value: string }; writes: number };

export function CampaignFilter({ within, writes }: Props) {
  const collection = useCollection();
  const { value: options } = useLoaded(() => optionsFor(collection), [writes]);
  useLayoutEffect(() => {
    if (options && !options.some(({ value }) => value === within.value)) within.value = "";
  }, [options]);
  if (!options || options.length < 2) return null;
  return (
    <div class="campaign-filter" data-on={within.value ? "" : undefined}>
      <Select
        label="Campaign"
        hideLabel
        value={within.value}
        options={within.value ? options.with(0, { value: "", label: "All campaigns" }) : options}
        onChange={(chosen) => {
          within.value = chosen;
        }}
      />
    </div>
  );
}
