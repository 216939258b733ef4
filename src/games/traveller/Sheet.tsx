import { useState } from "preact/hooks";
import type { Psion } from "../../rules/traveller/schema";
import { talentLevels } from "../../rules/traveller/talents";
import type { Edit } from "../../sheet/edit";
import type { FormProps } from "../../sheet/kind";
import { Notes } from "../../sheet/Notes";
import { useRecords } from "../../sheet/records";
import { MainAction } from "../../ui/bar";
import { Choice } from "../../ui/choices";
import { CharacteristicsEditor } from "./Characteristics";
import { Career } from "./character/Career";
import { Credits } from "./character/Credits";
import { Gear } from "./character/Gear";
import { Skills } from "./character/Skills";
import { Vitals } from "./character/Vitals";
import { Clock } from "./path/Clock";
import { Path } from "./path/Path";
import { PsionicsEditor } from "./path/PsionicsEditor";
import { HouseRules } from "./powers/HouseRules";
import { Powers } from "./powers/Powers";
import { Service } from "./rebels/Service";
import { CopyOut } from "./text/CopyOut";
import { Zentag } from "./zentag/Zentag";
import "./character/character.css";
import "./traveller.css";

type Props = FormProps<Psion> & {
  /** The referee's view of a player's character: only psionics are set up here, and her notes are left out. */
  secret?: boolean;
  /** Changes a secret psion's plain sheet alone, for acts whose dice belong in that sheet's log. */
  editPlain?: Edit<Psion>;
};

const isTrained = (psion: Psion) => talentLevels(psion).length > 0;

const PsionicsTab = (props: Props) =>
  props.editing ? (
    <div class="columns">
      <div class="stack">
        <Path {...props} />
      </div>
      <div class="stack">
        <PsionicsEditor {...props} />
        <HouseRules {...props} />
      </div>
    </div>
  ) : (
    <>
      <Path {...props} />
      <Powers {...props} />
    </>
  );

const CharacterTab = (props: Props) => (
  <div class="columns">
    <div class="stack">
      {props.editing && <CharacteristicsEditor {...props} />}
      <Career {...props} />
      {!props.editing && <Skills {...props} />}
    </div>
    <div class="stack">
      {props.editing && <Skills {...props} />}
      <Service {...props} edit={props.editPlain ?? props.edit} />
      {!props.secret && <Notes value={props.value} edit={props.edit} about="character" />}
      <CopyOut {...props} />
    </div>
  </div>
);

const GearTab = (props: Props) => (
  <div class="columns">
    <div class="stack">
      <Credits {...props} />
      <Gear {...props} />
    </div>
    <div class="stack">
      <Zentag {...props} />
    </div>
  </div>
);

/** The pages that fill a new sheet. From a hidden sheet they open behind the lock. */
function OtherStarts() {
  const { pageAddress } = useRecords();
  return (
    <div class="actions">
      <a class="button" href={pageAddress("traveller", "paste")}>
        Paste a character
      </a>
      <a class="button" href={pageAddress("traveller", "rebels")}>
        Make a rebel
      </a>
    </div>
  );
}

const TABS = { Character: CharacterTab, Psionics: PsionicsTab, Gear: GearTab, Time: Clock };
type Tab = keyof typeof TABS;
const TAB_OPTIONS = (Object.keys(TABS) as Tab[]).map((tab) => ({ value: tab, label: tab }));

export function Sheet(props: Props) {
  const { value, editing, setEditing, secret } = props;
  const [tab, setTab] = useState<Tab>(secret || (isTrained(value) && !editing) ? "Psionics" : "Character");
  const [startedBlank] = useState(editing && !value.name && !secret);
  const toPsionics = () => {
    setTab("Psionics");
    scrollTo(0, 0);
  };
  const Shown = TABS[tab];
  return (
    <div class="stack">
      {!editing && <Vitals {...props} />}
      <div class="trav-tabs">
        <Choice hideLabel label="Part of the sheet" value={tab} options={TAB_OPTIONS} onChange={setTab} />
      </div>
      {startedBlank && editing && tab === "Character" && <OtherStarts />}
      <Shown {...props} editing={editing && (!secret || tab === "Psionics")} />
      {editing &&
        (tab === "Character" && !isTrained(value) ? (
          <MainAction onClick={toPsionics}>To psionics</MainAction>
        ) : (
          <MainAction onClick={() => setEditing(false)}>
            {tab === "Psionics" && isTrained(value) ? "Show powers" : "Play"}
          </MainAction>
        ))}
    </div>
  );
}
