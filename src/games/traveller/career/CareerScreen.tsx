import { useEffect, useRef, useState } from "preact/hooks";
import { careerActions } from "../../../rules/traveller/career/actions";
import { pensionOf, type Serving } from "../../../rules/traveller/career/prospects";
import { SERVICES, type ServiceId } from "../../../rules/traveller/career/schema";
import { serviceOf } from "../../../rules/traveller/career/tables";
import { formatCredits, formatItem } from "../../../rules/traveller/character/possessions";
import { newPsion, type Psion } from "../../../rules/traveller/schema";
import { formatUpp } from "../../../rules/traveller/upp";
import type { FormProps } from "../../../sheet/kind";
import { MainAction, SideAction } from "../../../ui/bar";
import { Card } from "../../../ui/Card";
import { Select, Switch } from "../../../ui/choices";
import { useActor } from "../useActor";
import { Dossier } from "./Dossier";
import { History } from "./History";
import { type CareerAct, type Shown, stepShown } from "./steps";

export { CareerHistory } from "./History";

type Props = FormProps<Psion> & {
  /** Keeps this screen up, so that it outlasts the career's last step. */
  onStay: () => void;
  onLeave: (to: "Character" | "Psionics") => void;
};

const WISHES = [
  { value: "" as const, label: "Whichever suits" },
  ...SERVICES.map((id) => ({ value: id, label: serviceOf(id).name })),
];

function Opening({ value, act, onBack }: { value: Psion; act: CareerAct; onBack: () => void }) {
  const [service, setService] = useState<ServiceId | "">("");
  const [keep, setKeep] = useState(true);
  const upp = formatUpp(value.characteristics);
  const entered = upp !== formatUpp(newPsion().characteristics);
  const kept = entered && keep ? { upp: value.characteristics } : {};
  return (
    <div class="columns">
      {entered && <Switch label={`Keep the UPP ${upp}`} checked={keep} onChange={setKeep} />}
      <Card title="In one tap">
        <p class="soft">Muster makes the choices, from the UPP at 18 to mustering out.</p>
        <Select label="Service to try for" value={service} options={WISHES} onChange={setService} />
        <MainAction onClick={() => act("wholeCareer", service ? { ...kept, service } : kept)}>
          Roll it all
        </MainAction>
      </Card>
      <Card title="Term by term">
        <p class="soft">
          See the odds at each step, and choose: the service, the skills, and when to get out.
        </p>
        <button type="button" onClick={() => act("beginCareer", kept)}>
          Begin at 18
        </button>
      </Card>
      <SideAction onClick={onBack}>Back</SideAction>
    </div>
  );
}

const death = ({ prior }: Serving, act: CareerAct): Shown => ({
  title: prior.history.at(-1)?.[1] ?? "Dead",
  main: ["Take it back", () => act("takeBackCareerDeath", {})],
  body: (
    <>
      <p class="soft">By the book, that is the end. Take it back, and the throw counts as made.</p>
      <button type="button" onClick={() => act("restartCareer", {})}>
        Start again at 18
      </button>
    </>
  ),
});

const ending = (value: Serving, onLeave: Props["onLeave"]): Shown => ({
  title: "Mustered out",
  main: ["Play", () => onLeave("Character")],
  body: (
    <>
      <p>
        {[formatCredits(value.credits), ...value.gear.map(formatItem)].join(" · ")}
        {pensionOf(value) > 0 && ` · ${formatCredits(pensionOf(value))} a year`}
      </p>
      <button type="button" onClick={() => onLeave("Psionics")}>
        Seek the Institute
      </button>
    </>
  ),
});

/** Takes the sheet's place while a career is rolled. */
export function CareerScreen({ value, edit, onStay, onLeave }: Props) {
  const latest = useRef(value);
  latest.current = value;
  const act = useActor(careerActions, () => latest.current, edit);
  useEffect(onStay, []);
  if (!value.prior) return <Opening value={value} act={act} onBack={() => onLeave("Character")} />;
  const serving = value as Serving;
  const { prior } = serving;
  const step = prior.dead ? undefined : stepShown(serving, act);
  const { title, hint, body, main } = step ?? (prior.dead ? death(serving, act) : ending(serving, onLeave));
  return (
    <div class="career">
      <Dossier value={serving} />
      <Card title={title} aside={hint && <small>{hint}</small>}>
        {body}
        {step && (
          <button type="button" class="quiet" onClick={() => act("wholeCareer", {})}>
            Roll the rest
          </button>
        )}
      </Card>
      {prior.history.length > 0 && (
        <Card title="History">
          <History prior={prior} latestFirst={Boolean(step)} />
        </Card>
      )}
      <MainAction onClick={main[1]}>{main[0]}</MainAction>
    </div>
  );
}
