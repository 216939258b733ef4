import type { VNode } from "preact";
import { About } from "../features/about";
import { Backup } from "../features/backup";
import { IntoCampaign } from "../features/campaign";
import { Receive } from "../features/handoff";
import { Bin, Library, Selection } from "../features/library";
import { Paste } from "../features/paste";
import { BlankScreen, PrintIndex } from "../features/print";
import { ExampleScreen, PageScreen, RecordScreen } from "../features/record";
import { listedKinds, Referee, RefereeNotes } from "../features/referee";
import type { WhichRecord } from "../features/storage";
import { hiddenRecord, InCollection, store } from "../features/storage";
import { Join, SeatScreen } from "../features/table";
import { Locked } from "../features/vault";
import { blanks, games, kinds, pages } from "../sheet/catalog";
import { DeadEnd } from "../ui/DeadEnd";
import { on } from "./router";

/** Shows a screen over the hidden records, or the passphrase form until they are unlocked. */
function BehindLock({ children }: { children: VNode }) {
  const hidden = store.vault.records.value;
  return hidden ? <InCollection collection={hidden}>{children}</InCollection> : <Locked />;
}

const behindLock = (screen?: VNode) => screen && <BehindLock>{screen}</BehindLock>;

function Footnote(props: { id: string; name: string }) {
  const hidden = store.vault.records.value;
  return hidden ? <RefereeNotes collection={hidden} {...props} /> : null;
}

const record = (which: WhichRecord) => <RecordScreen which={which} Footnote={Footnote} />;

const kindAt = (route: string) => kinds().find((entry) => entry.route === route && !entry.hiddenOnly);

function page({ game, route }: { game: string; route: string }) {
  if (route === "paste" && games().some(({ id, reader }) => id === game && reader))
    return <Paste game={game} />;
  const entry = pages().find((each) => each.game.id === game && each.route === route);
  return entry && <PageScreen entry={entry} />;
}

/** A screen whose records join a campaign. */
function into({ screen, ...target }: { screen: string; id?: string; role?: string }) {
  const [game = "", route = ""] = screen.split("/");
  const inside =
    screen === "receive" ? <Receive code="" /> : screen === "paste" ? <Paste /> : page({ game, route });
  return inside && <IntoCampaign {...target}>{inside}</IntoCampaign>;
}

const ROUTES = [
  on("", () => <Library />),
  on("record/:id", record),
  on("new/:route", ({ route }) => {
    const entry = kindAt(route);
    return entry && record({ kind: entry.id });
  }),
  on("example/:route", ({ route }) => {
    const entry = kindAt(route);
    return entry?.example || entry?.game?.folded ? <ExampleScreen entry={entry} /> : undefined;
  }),
  on("blank/:route", ({ route }) => {
    const entry = blanks().find((each) => each.route === route);
    return entry && <BlankScreen entry={entry} />;
  }),
  on("print", () => <PrintIndex />),
  on("backup", () => <Backup />),
  on("receive/*code", ({ code }) => <Receive code={code} />),
  on("join/*text", ({ text }) => <Join text={text} />),
  on("seat/:id", ({ id }) => <SeatScreen id={id} />),
  on("paste", () => <Paste />),
  on("into/:id/:role/*screen", into),
  on("select", () => <Selection />),
  on("bin", () => <Bin />),
  on("about", () => <About />),
  on("referee", () => behindLock(<Referee />)),
  on("referee/paste", () => behindLock(<Paste />)),
  on("referee/into/*screen", (values) => behindLock(into(values))),
  on("referee/select", () => behindLock(<Selection only={listedKinds()} />)),
  on("referee/record", () => {
    const which = hiddenRecord.peek();
    return behindLock(which ? record(which) : <Referee />);
  }),
  on("referee/:game/:route", (values) => behindLock(page(values))),
  on(":game/:route", page),
];

export function screenAt(path: readonly string[]) {
  for (const route of ROUTES) {
    const screen = route(path);
    if (screen) return screen;
  }
  return <DeadEnd title="No such page" reason="Muster has nothing at this address." />;
}
