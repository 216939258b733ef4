import { useState } from "preact/hooks";
import type { Use } from "../../rules/traveller/cost";
import { reachOf } from "../../rules/traveller/reach";
import type { Psion } from "../../rules/traveller/schema";
import { Card } from "../../ui/Card";
import { Choice, Switch } from "../../ui/choices";
import { CostDialog } from "./CostDialog";
import type { PsionAct } from "./props";
import { TalentCosts } from "./TalentCosts";

const HALVES = [
  { value: "near", label: "Near" },
  { value: "far", label: "Far" },
];

/** Every power by every range. A narrow screen shows five ranges at a time. */
export function CostGrid({ psion, act }: { psion: Psion; act: PsionAct }) {
  const [half, setHalf] = useState("near");
  const [showAhead, setShowAhead] = useState(false);
  const [asked, setAsked] = useState<Use>();
  return (
    <div class="psi-costs" data-half={half}>
      <Card
        title="Cost by range"
        aside={<Choice label="Ranges" hideLabel value={half} options={HALVES} onChange={setHalf} />}
      >
        {reachOf(psion).map((reach) => (
          <TalentCosts
            key={`${reach.talent} ${reach.learned[0]?.use.device}`}
            psion={psion}
            reach={reach}
            showAhead={showAhead}
            onAsk={setAsked}
          />
        ))}
        <small>Shaded costs are within reach. Tap one to use it, or to type a distance or weight.</small>
        <Switch label="Show powers of higher levels" checked={showAhead} onChange={setShowAhead} />
      </Card>
      {asked && (
        <CostDialog
          psion={psion}
          act={act}
          use={asked}
          onChange={setAsked}
          onClose={() => setAsked(undefined)}
        />
      )}
    </div>
  );
}
