import { useReducer, useState } from "preact/hooks";
import * as z from "zod/mini";
import { isInCareer, mayBeginCareer } from "../../rules/traveller/career/standing";
import { stepOf } from "../../rules/traveller/path/steps";
import type { Psion } from "../../rules/traveller/schema";
import { talentLevels } from "../../rules/traveller/talents";
import { readWaitingDice } from "../../sheet/dice/waiting";
import type { Edit } from "../../sheet/edit";
import { Notes } from "../../sheet/Notes";
import { useRecords } from "../../sheet/records";
import { useKept } from "../../sheet/useKept";
import { MainAction } from "../../ui/bar";
import { Choice } from "../../ui/choices";
import { lazy } from "../../ui/lazy";
import { settleFields } from "../../ui/unsettled";
import { CharacteristicsEditor } from "./Characteristics";
import { Career } from "./character/Career";
import { Skills } from "./character/Skills";
import { Unplaced, Vitals } from "./character/Vitals";
import { Clock } from "./path/Clock";
import { Devices } from "./powers/Devices";
import { Powers } from "./powers/Powers";
import type { PsionProps } from "./props";

import { useWide } from "./useWide";
import "./character/character.css";
import "./look.css";
import "./traveller.css";

// A trained psion in play needs none of these.
const Path = lazy(async () => (await import("./path/Path")).Path);
const PsionicsEditor = lazy(async () => (await import("./path/PsionicsEditor")).PsionicsEditor, "part");
const HouseRules = lazy(async () => (await import("./powers/HouseRules")).HouseRules);
const CareerScreen = lazy(async () => (await import("./career/CareerScreen")).CareerScreen);
const CareerHistory = lazy(async () => (await import("./career/CareerScreen")).CareerHistory, "part");
const Service = lazy(async () => (await import("./rebels/Service")).Service);

type Props = PsionProps & {
  /** Given for a secret psion: changes her plain sheet alone, for forms and acts that know nothing of psionics. */
  editPlain?: Edit<Psion>;
};

const CopyOut = lazy(async () => (await import("./text/CopyOut")).CopyOut);

// A phone never opens on this part, and a wider screen has it at the foot of a column.
const Possessions = lazy(async () => (await import("./character/Possessions")).Possessions, "part");

const Arms = lazy(async () => (await import("./arms/Arms")).Arms, "part");

const isTrained = (psion: Psion) => talentLevels(psion).length > 0;

function PsionicsPart(props: Props) {
  if (!props.editing)
    return (
      <>
        {!(isTrained(props.value) && stepOf(props.value) === "done") && <Path {...props} />}
        <Powers {...props} />
      </>
    );
  return (
    <>
      <Path {...props} />
      <PsionicsEditor {...props} />
      <Devices {...props} />
      <HouseRules {...props} />
    </>
  );
}

function CharacterPart({ editPlain, ...given }: Props) {
  const props = { ...given, edit: editPlain ?? given.edit };
  return (
    <>
      {props.editing && <CharacteristicsEditor {...props} />}
      {props.editing && <Career {...props} />}
      <Skills {...props} />
      {props.value.prior && <CareerHistory {...props} />}
      {props.value.service && <Service {...props} />}
      {!editPlain && <Notes value={props.value} edit={props.edit} about="character" />}
      <CopyOut {...props} />
    </>
  );
}

const GearPart = ({ editPlain, ...given }: Props) => (
  <Possessions {...given} edit={editPlain ?? given.edit} />
);

/** The ways to fill a new sheet. From a hidden sheet, the pages open behind the lock. */
function Starts({ onRoll, onType }: { onRoll?: () => void; onType: () => void }) {
  const { pageAddress } = useRecords();
  return (
    <div class="fields trav-starts">
      {onRoll && (
        <button type="button" onClick={onRoll}>
          Roll a career
        </button>
      )}
      <a class="button" href={pageAddress("traveller", "paste")}>
        Paste a character
      </a>
      <button type="button" onClick={onType}>
        Type one in
      </button>
      <a class="button" href={pageAddress("traveller", "rebels")}>
        Make a rebel
      </a>
    </div>
  );
}

const PARTS = { Character: CharacterPart, Psionics: PsionicsPart, Arms, Gear: GearPart, Time: Clock };
type Tab = keyof typeof PARTS;
const TAB_OPTIONS = (Object.keys(PARTS) as Tab[]).map((tab) => ({ value: tab, label: tab }));
const COLUMNS: Tab[][] = [
  ["Character", "Gear"],
  ["Time", "Psionics", "Arms"],
];
const SIDE_BY_SIDE_REMS = 42;

/** A character's sheet: one part at a time on a phone, and all of them where there is room. */
export function Sheet(props: Props) {
  const { value, editing, setEditing } = props;
  const secret = Boolean(props.editPlain);
  const { kept } = useRecords();
  const [tab, setTab] = useState<Tab>(() =>
    // An attack that still waits for real dice is taken up again by the part that began it.
    readWaitingDice(kept)?.asking?.name === "attack"
      ? "Arms"
      : secret || (isTrained(value) && !editing)
        ? "Psionics"
        : "Character",
  );
  const [startedBlank] = useState(editing && !value.name && !secret);
  const [sheet, wide] = useWide(SIDE_BY_SIDE_REMS);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [rolling, setRolling] = useKept("career", z.boolean(), false);
  const shows = (part: Tab) => wide || part === tab;
  function open(part: Tab) {
    const settled = settleFields(sheet.current ?? undefined);
    // The radio that was tapped has checked itself, and only drawing it again puts that back.
    if (settled) setTab(part);
    else redraw(undefined);
    return settled;
  }
  const unmade = mayBeginCareer(value) && !secret;
  if (!editing && !secret && (isInCareer(value) || (rolling && (value.prior || unmade))))
    return (
      <div class="stack" ref={sheet}>
        <CareerScreen
          {...props}
          onStay={() => setRolling(true)}
          onLeave={(part) => {
            setRolling(false);
            setTab(part);
            if (unmade) setEditing(true);
            scrollTo(0, 0);
          }}
        />
      </div>
    );
  function rollCareer() {
    if (!settleFields()) return;
    setRolling(true);
    setEditing(false);
  }
  return (
    <div class="stack" ref={sheet}>
      {!editing && <Vitals {...props} />}
      {value.unplaced.length > 0 && <Unplaced {...props} />}
      {!wide && (
        <div class="trav-tabs">
          <Choice hideLabel label="Part of the sheet" value={tab} options={TAB_OPTIONS} onChange={open} />
        </div>
      )}
      {editing &&
        shows("Character") &&
        !value.prior &&
        (startedBlank || (unmade && !value.skills.length)) && (
          <Starts
            onRoll={unmade ? rollCareer : undefined}
            onType={() => sheet.current?.querySelector<HTMLElement>(".trav-parts input")?.focus()}
          />
        )}
      <div class={wide ? "trav-parts trav-wide" : "trav-parts"}>
        {COLUMNS.map((column) => (
          <div class="stack" key={column[0]}>
            {column.filter(shows).map((part) => {
              const Part = PARTS[part];
              // The part last typed in is the one that stays when a tablet is turned upright.
              return (
                <div class="stack" key={part} onInput={() => setTab(part)}>
                  <Part {...props} />
                </div>
              );
            })}
          </div>
        ))}
      </div>
      {editing &&
        (!wide && tab === "Character" && !isTrained(value) ? (
          <MainAction onClick={() => open("Psionics") && scrollTo(0, 0)}>To psionics</MainAction>
        ) : (
          <MainAction onClick={() => setEditing(false)}>
            {!wide && tab === "Psionics" && isTrained(value) ? "Show powers" : "Play"}
          </MainAction>
        ))}
    </div>
  );
}
