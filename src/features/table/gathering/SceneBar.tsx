import { useEffect } from "preact/hooks";
import type { SceneBarProps } from "../../../sheet/atTable";
import type { OpenRecord } from "../../../store";
import { showProblem } from "../../../ui/notice";
import { useLoaded } from "../../../ui/useLoaded";
import { store } from "../../storage";
import type { Host } from "../host/host";
import type { Table } from "../host/schema";
import { setScene } from "../host/seats";
import { hosts } from "../running";

const tableOf = ({ record }: Host) => record.value.value as Table;
const putOn = (host: Host, id?: string) => setScene(host.record, id).catch(showProblem);

/** A campaign's visible members, or all of a hidden one's. */
function membersAt({ home: { value: home } }: Host) {
  return (home?.rules?.home && home.kind.summarize(home.record.value.value).links) || [];
}

function FightBar({ host, record, kind, edit }: SceneBarProps & { host: Host }) {
  const { id } = record;
  const phase = () => (record.stored.peek().row.binned ? "ended" : kind.phaseOf?.(record.value.peek()));
  const isOn = () => tableOf(host).scene === id;
  // A fight that its campaign keeps behind the lock goes to the players only when he says so.
  const due = phase() === "on" && membersAt(host).includes(id);
  useEffect(() => void (due && !isOn() && putOn(host, id)), [due, host]);
  useEffect(() => () => void (isOn() && phase() === "ended" && putOn(host)), [host]);
  const rules = host.scene.value?.record.id === id ? host.scene.value.rules : undefined;
  const value = record.value.value;
  const fighting = rules?.scene?.parts(value).map(({ sheet }) => sheet);
  const latecomers = [...host.lines.value.values()].flatMap(
    ({
      sheet: {
        held: { value: held },
      },
    }) =>
      held && !held.record.hidden && fighting?.includes(held.record.id) === false && phase() !== "ended"
        ? held
        : [],
  );
  return (
    <div class="scene-bar">
      <span>{isOn() ? "On the players’ phones" : "Not on the players’ phones"}</span>
      <button type="button" class="quiet" onClick={() => putOn(host, isOn() ? undefined : id)}>
        {isOn() ? "Take off the table" : "Put on the table"}
      </button>
      {latecomers.map(({ record: sheet, kindId, kind: sheetKind }) => {
        const hers = { id: sheet.id, kind: kindId, value: sheet.value.value };
        const label = `Put in ${sheetKind.summarize(hers.value).name}`;
        return (
          <button
            key={sheet.id}
            type="button"
            onClick={() =>
              edit("A player joined", (latest) => rules?.admit?.(latest, hers, Date.now()) ?? latest)
            }
          >
            {label}
          </button>
        );
      })}
    </div>
  );
}

/** The ids of the records that hidden ones tie this one to, as a campaign's secrets do. */
async function tiedTo({ id, hidden }: OpenRecord) {
  const listed =
    hidden && (await store.vault.records.peek()?.list({ shelf: "library", link: id, limit: 20 }));
  return listed ? listed.found.flatMap(({ links = [] }) => links) : [];
}

/** Under a campaign's fight, makes it the table's scene. Under the campaign, says which fight that is. */
export function SceneBar(props: SceneBarProps) {
  const { record, kind } = props;
  const { value: tied } = useLoaded(() => tiedTo(record), [record]);
  return [...hosts.value].map(([key, host]) => {
    const { of, scene } = tableOf(host);
    const held = host.scene.value;
    if (of === record.id)
      return (
        scene && (
          <div key={key} class="scene-bar">
            <span>
              On the players’ phones: {held ? held.kind.summarize(held.record.value.value).name : "a fight"}
            </span>
            <button type="button" class="quiet" onClick={() => putOn(host)}>
              Take off the table
            </button>
          </div>
        )
      );
    const belongs =
      scene === record.id ||
      membersAt(host).includes(record.id) ||
      (host.home.value?.rules?.home && tied?.includes(of));
    return kind.phaseOf && belongs && <FightBar key={key} host={host} {...props} />;
  });
}
