import { talentThrows, tryEarlier } from "../../../rules/traveller/training";
import { Glyph } from "../../../ui/Icon";
import { type PathProps, ThrowOdds } from "./parts";

export const TalentOrder = ({ value, edit }: Omit<PathProps, "act">) => (
  <ol class="path-order">
    {talentThrows(value).map((test, at) => (
      <li key={test.talent}>
        <ThrowOdds test={test} />
        <button
          type="button"
          class="bare"
          disabled={!at}
          onClick={() => edit("Reorder talents", (latest) => tryEarlier(latest, test.talent))}
        >
          <Glyph path="M12 20V5M5 11l7-7 7 7" />
          <span class="unseen">Try {test.talent} earlier</span>
        </button>
      </li>
    ))}
  </ol>
);
