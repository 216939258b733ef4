import { formatCredits } from "../../rules/units";
import "./campaign.css";
import { useState } from "preact/hooks";
import { formatDate } from "../../rules/campaign/calendar";
import { balanceOf } from "../../rules/campaign/fund";
import type { Campaign, Role } from "../../rules/campaign/schema";
import type { FormProps } from "../../sheet/kind";
import { Choice } from "../../ui/choices";
import { lazy } from "../../ui/lazy";
import { Steady } from "../../ui/Steady";
import { deedsOf, PartyActs } from "./acts/PartyActs";
import { fundTitle } from "./facts";
import { Party } from "./party/Party";
import { DateDialog, GameDialog, SetUp } from "./SetUp";
import { type Running, useCampaign } from "./useCampaign";
import { TABS, type Tab, useSpot } from "./useSpot";

const MembersTab = lazy(async () => (await import("./members/MembersTab")).MembersTab, "part");
const Journal = lazy(async () => (await import("./journal/Journal")).Journal, "part");
const AddMembers = lazy(async () => (await import("./members/AddMembers")).AddMembers);
const Ledger = lazy(async () => (await import("./fund/Ledger")).Ledger);

const TAB_OPTIONS = TABS.map((tab) => ({ value: tab, label: tab }));
const WITHOUT_FIGHTS = TAB_OPTIONS.filter(({ value }) => value !== "Fights");

const LISTS: Partial<Record<Tab, { role: Exclude<Role, "party">; title: string }[]>> = {
  Others: [
    { role: "other", title: "Characters" },
    { role: "note", title: "Notes" },
  ],
  Fights: [{ role: "fight", title: "Fights" }],
};

const Tile = ({ label, text, onClick }: { label: string; text: string; onClick: () => void }) => (
  <button type="button" onClick={onClick}>
    <small>{label}</small> <b>{text}</b>
  </button>
);

function RunningCampaign({ running, edit, editing }: FormProps<Campaign> & { running: Running }) {
  const { whole, company } = running;
  const [tab, setTab] = useSpot((id) => whole.members.some((member) => member.id === id));
  const [dialog, setDialog] = useState<"date" | "fund" | "add">();
  const close = () => setDialog(undefined);
  const add = () => setDialog("add");
  const settingUp = !whole.game || (editing && !whole.members.length);
  const hasFund = whole.ledger.length > 0 || deedsOf(running).has("pay");
  const hasFights =
    company.game?.fight || tab === "Fights" || whole.members.some(({ role }) => role === "fight");
  const tabs = hasFights ? TAB_OPTIONS : WITHOUT_FIGHTS;
  return (
    <>
      {settingUp && <SetUp campaign={whole} edit={edit} />}
      {(!settingUp || !editing) && (
        <div class="campaign-tiles">
          <Tile label="Date" text={formatDate(whole)} onClick={() => setDialog("date")} />
          {hasFund && (
            <Tile
              label={fundTitle(whole)}
              text={formatCredits(balanceOf(whole))}
              onClick={() => setDialog("fund")}
            />
          )}
        </div>
      )}
      <Steady by={[tab, tabs.length]}>
        <Choice label="Show" hideLabel value={tab} options={tabs} onChange={setTab} />
      </Steady>
      {tab === "Party" && <Party running={running} editing={editing} onAdd={add} />}
      {LISTS[tab]?.map(({ role, title }) => (
        <section key={role} class="stack" aria-label={title}>
          <MembersTab {...{ running, role, editing }} />
        </section>
      ))}
      {tab === "Journal" && <Journal running={running} edit={edit} editing={editing} />}
      <PartyActs running={running} settingUp={settingUp && editing} onAdd={add} />
      {dialog === "date" && <DateDialog campaign={whole} edit={edit} onClose={close} />}
      {dialog === "fund" && <Ledger running={running} edit={edit} onClose={close} />}
      {dialog === "add" &&
        (company.game ? (
          <AddMembers {...{ running, role: "party" }} onClose={close} />
        ) : (
          <GameDialog campaign={whole} edit={edit} onClose={close} />
        ))}
    </>
  );
}

export function CampaignSheet(props: FormProps<Campaign>) {
  const running = useCampaign(props.value);
  return running ? <RunningCampaign {...props} running={running} /> : null;
}
