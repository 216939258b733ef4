import { useEffect, useRef, useState } from "preact/hooks";
import { restAll } from "../../../rules/campaign/acts";
import { useRecords } from "../../../sheet/records";
import { MainAction, NextAct } from "../../../ui/bar";
import { lazy } from "../../../ui/lazy";
import { Steady } from "../../../ui/Steady";
import { settleFields } from "../../../ui/unsettled";
import { useOnce } from "../../../ui/useOnce";
import type { Running } from "../useCampaign";
import { TimeDialog } from "./TimeDialog";
import { letTimePass, resumeTime } from "./time";

const DIALOGS = {
  Time: TimeDialog,
  Pay: lazy(async () => (await import("./PayDialog")).PayDialog),
  Give: lazy(async () => (await import("./GiveDialog")).GiveDialog),
  Award: lazy(async () => (await import("./AwardDialog")).AwardDialog),
};

/** What can be done to anyone in the party, or while it is empty, to the game's characters. */
export function deedsOf({ party, company }: Running) {
  const played = party.flatMap((person) => (person.row && person.game.rules.deeds.length ? person.game : []));
  return new Set((played.length ? played : [company.game]).flatMap((game) => game?.rules.deeds ?? []));
}

type Props = { running: Running; settingUp: boolean; onAdd: () => void };

/** The acts for everyone, pinned within reach of a thumb. */
export function PartyActs({ running, settingUp, onAdd }: Props) {
  const records = useRecords();
  const once = useOnce();
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const latest = useRef(running);
  latest.current = running;
  useEffect(() => resumeTime(latest.current), []);
  const present = running.party.filter((person) => person.row && !person.binned).length;
  const deeds = deedsOf(running);
  const fight = present > 0 && running.company.game?.fight?.label;
  const nobody = !running.party.length;
  const askTime = () => setOpen("Time");
  // Five acts need a second row on a phone, so a game whose sheets keep no clock has one button for time.
  const stepsOfTime = !fight || deeds.has("time");
  const acts = [
    { label: "+1 day", offered: stepsOfTime, run: () => letTimePass(latest.current, 1, "day") },
    { label: "+1 week", offered: stepsOfTime, run: () => letTimePass(latest.current, 1, "week") },
    { label: "Time", offered: fight || nobody, run: askTime },
    { label: "Pay", offered: present && deeds.has("pay"), run: () => setOpen("Pay") },
    {
      label: "Give",
      offered: present > 1 && (deeds.has("pay") || deeds.has("gain")),
      run: () => setOpen("Give"),
    },
    { label: "Award", offered: present && deeds.has("award"), run: () => setOpen("Award") },
    { label: "Rest all", offered: present && deeds.has("rest"), run: () => latest.current.perform(restAll) },
  ].filter(({ offered }) => offered && !(settingUp && nobody));
  const startFight = () =>
    once(async () => (await import("../members/startFight")).startFight(latest.current, records));
  const Open = open && DIALOGS[open];
  return (
    <>
      <Steady by={[acts.map(({ label }) => label), fight, nobody]}>
        {acts.length > 0 && (
          <NextAct>
            <fieldset class="campaign-acts" aria-label="For everyone">
              {acts.map(({ label, run }) => (
                <button type="button" key={label} onClick={run}>
                  {label}
                </button>
              ))}
            </fieldset>
          </NextAct>
        )}
        {nobody ? (
          <MainAction onClick={() => settleFields() && onAdd()}>Add the party</MainAction>
        ) : (
          <MainAction onClick={fight ? startFight : askTime}>{fight || "Pass time"}</MainAction>
        )}
      </Steady>
      {Open && <Open running={running} onClose={() => setOpen(undefined)} />}
    </>
  );
}
