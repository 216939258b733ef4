import type { Psion } from "../../rules/traveller/schema";
import { talentLevels } from "../../rules/traveller/talents";
import { MainAction } from "../../ui/MainAction";
import { Notes } from "../../ui/Notes";
import type { SheetProps } from "../../ui/sheet";
import { CharacteristicsCard, CharacteristicsEditor } from "./Characteristics";
import { CostGrid } from "./CostGrid";
import { RatingCard, RatingEditor } from "./Rating";
import { TalentsEditor } from "./Talents";
import "./traveller.css";

export function Sheet(props: SheetProps<Psion>) {
  const { value, edit, editing, setEditing } = props;
  const trained = talentLevels(value).length > 0;
  const showPowers = () => setEditing(false);
  const notes = <Notes value={value} edit={edit} about="character" />;
  return editing ? (
    <div class="stack">
      <div class="columns">
        <div class="stack">
          <CharacteristicsEditor {...props} />
          <RatingEditor {...props} />
        </div>
        <div class="stack">
          <TalentsEditor {...props} />
          {notes}
        </div>
      </div>
      {trained && <MainAction onClick={showPowers}>Show powers</MainAction>}
    </div>
  ) : (
    <div class="stack">
      <div class="columns psi-top">
        <CharacteristicsCard psion={value} />
        <RatingCard psion={value} />
      </div>
      {trained ? (
        <CostGrid psion={value} />
      ) : (
        <MainAction onClick={() => setEditing(true)}>Set up</MainAction>
      )}
      {notes}
    </div>
  );
}
