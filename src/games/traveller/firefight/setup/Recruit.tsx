import { useState } from "preact/hooks";
import { type Campaign, MAX_MEMBERS } from "../../../../rules/campaign/schema";
import { sideName, sourcesOf } from "../../../../rules/sides";
import { capitalise } from "../../../../rules/text";
import { isDead } from "../../../../rules/traveller/character/condition";
import { type Arrival, join } from "../../../../rules/traveller/firefight/joining";
import type { Firefight } from "../../../../rules/traveller/firefight/schema";
import { BRANCH_NAMES, type Branch } from "../../../../rules/traveller/rebels/tables";
import type { Psion } from "../../../../rules/traveller/schema";
import { addSquads } from "../../../../rules/traveller/squads/muster";
import { MAX_SQUAD_TEXT, parseSquads } from "../../../../rules/traveller/squads/parse";
import { EXPERIENCE, type Experience, type Squad } from "../../../../rules/traveller/squads/troops";
import type { Edit } from "../../../../sheet/edit";
import { RecordPicker } from "../../../../sheet/RecordPicker";
import { useRecords } from "../../../../sheet/records";
import { WhoJoins } from "../../../../sheet/SideCard";
import { Select } from "../../../../ui/choices";
import { Dialog } from "../../../../ui/Dialog";
import { Problem } from "../../../../ui/Note";
import { messageOf, showProblem } from "../../../../ui/notice";
import { useLoaded } from "../../../../ui/useLoaded";
import { useOnce } from "../../../../ui/useOnce";

type Props = { fight: Firefight; edit: Edit<Firefight>; side: number };

const EXPERIENCES = (Object.keys(EXPERIENCE) as Experience[]).map((value) => ({
  value,
  label: capitalise(value),
}));
const BRANCHES = [
  { value: "" as const, label: "Any" },
  ...BRANCH_NAMES.map((value) => ({ value, label: value })),
];

export function Recruit({ fight, edit, side }: Props) {
  const [experience, setExperience] = useState<Experience>("regular");
  const [branch, setBranch] = useState<Branch | "">("");
  const [picking, setPicking] = useState<"psion" | "campaign" | Campaign>();
  const shared = {
    title: `Add to ${sideName(fight, side)}`,
    taken: sourcesOf(fight),
    onClose: () => setPicking(undefined),
  };
  const add = (arrivals: Arrival[]) => edit("Added fighters", (latest) => join(latest, side, arrivals)).ok;
  function muster(squads: Squad[]) {
    const [seed = 0] = crypto.getRandomValues(new Int32Array(1));
    const wanted = squads.map((squad) => ({ experience, ...(branch && { branch }), ...squad }));
    return edit("Added fighters", (latest) => addSquads(latest, side, wanted, seed)).ok;
  }
  return (
    <>
      <WhoJoins placeholder="6 rebels with rifles" max={MAX_SQUAD_TEXT} parse={parseSquads} add={muster} />
      <div class="fields">
        <Select label="Experience" value={experience} options={EXPERIENCES} onChange={setExperience} />
        <Select label="Rebels’ branch" value={branch} options={BRANCHES} onChange={setBranch} />
      </div>
      <div class="actions muster-from">
        <button type="button" class="quiet" onClick={() => setPicking("psion")}>
          From the library
        </button>
        <button type="button" class="quiet" onClick={() => setPicking("campaign")}>
          From a campaign
        </button>
      </div>
      {picking === "psion" && (
        <RecordPicker<Psion>
          {...shared}
          kind="psion"
          copies
          onPick={(value, { id, hidden }) => add([{ value, id, hidden }])}
        />
      )}
      {picking === "campaign" && <RecordPicker<Campaign> {...shared} kind="campaign" onPick={setPicking} />}
      {typeof picking === "object" && <Members {...shared} campaign={picking} add={add} />}
    </>
  );
}

type MembersProps = {
  title: string;
  campaign: Campaign;
  taken: string[];
  add: (arrivals: Arrival[]) => boolean;
  onClose: () => void;
};

/** A campaign's Traveller characters. Those of its party are players' characters, and the others are not. */
function Members({ title, campaign, taken, add, onClose }: MembersProps) {
  const records = useRecords();
  const once = useOnce();
  const { value: listing, error } = useLoaded(() => records.list("psion", "", 10 * MAX_MEMBERS), []);
  const listed = new Map(listing?.found.map((each) => [each.id, each]));
  const people = campaign.members.flatMap(({ id, role }) => {
    const found = listed.get(id);
    return found ? { ...found, player: role === "party" } : [];
  });
  const party = people.filter(({ id, player }) => player && !taken.includes(id));
  const read = (picked: typeof people) =>
    Promise.all(
      picked.map(async (each) => ({ ...each, value: await records.read<Psion>("psion", each.id) })),
    );
  async function addParty() {
    const living = (await read(party)).filter(({ value }) => !isDead(value));
    if (!living[0]) showProblem(new Error("The rest of the party is dead."));
    else if (add(living)) onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {error ? <Problem>{messageOf(error)}</Problem> : null}
      {party[0] && (
        <button type="button" class="primary" onClick={() => once(addParty)}>
          Add the party
        </button>
      )}
      {people.map((each) => (
        <button
          type="button"
          class="option"
          key={each.id}
          disabled={taken.includes(each.id)}
          onClick={() => once(async () => add(await read([each])), each.id)}
        >
          <b>{each.name}</b>{" "}
          <small>{taken.includes(each.id) ? "Picked" : `${each.player ? "Party · " : ""}${each.line}`}</small>
        </button>
      ))}
      {listing && !people[0] && <p class="soft">This campaign has no Traveller characters.</p>}
    </Dialog>
  );
}
