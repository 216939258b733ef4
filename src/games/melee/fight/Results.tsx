import { useEffect, useState } from "preact/hooks";
import { nameOf } from "../../../rules/melee/fight/joining";
import type { Fighter } from "../../../rules/melee/fight/schema";
import { verdict } from "../../../rules/melee/fight/sides";
import {
  applySpoils,
  markHandedBack,
  type Spoils,
  type Stakes,
  spoilsOf,
} from "../../../rules/melee/fight/spoils";
import { MAX_EXPERIENCE, type Warrior } from "../../../rules/melee/schema";
import { capitalise, plural } from "../../../rules/text";
import { setter } from "../../../sheet/edit";
import { useRecords } from "../../../sheet/records";
import { Card } from "../../../ui/Card";
import { Choice, Switch } from "../../../ui/choices";
import { Problem } from "../../../ui/Note";
import { NumberField } from "../../../ui/NumberField";
import { messageOf, notice } from "../../../ui/notice";
import { useOnce } from "../../../ui/useOnce";
import type { FightProps } from "./props";

const STAKES = [
  { value: "death", label: "To the death" },
  { value: "arena", label: "Arena" },
  { value: "practice", label: "Practice" },
] as const;

const PARTS = ["wounds", "deaths", "broken gear"] as const;

const harm = ({ hits, dead, broken }: Spoils) =>
  [hits > 0 && plural(hits, "hit"), dead && "dead", ...broken.map((name) => `${name} broken`)]
    .filter(Boolean)
    .join(", ") || "no harm to hand back";

export function Results({ fight, edit }: FightProps) {
  const records = useRecords();
  const once = useOnce();
  const [stakes, setStakes] = useState<Stakes>("death");
  const [kept, setKept] = useState({ wounds: true, deaths: true, "broken gear": true });
  const [typed, setTyped] = useState<Record<number, number>>({});
  const [problems, setProblems] = useState<Record<number, string>>({});
  // A fight can be ended from the foot of a long page.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  const stored = fight.fighters.filter(({ source }) => source);
  const owed = stored.filter(({ source }) => !source?.handedBack);

  function offer(fighter: Fighter): Spoils {
    const { experience, hits, dead, broken } = spoilsOf(fight, fighter, stakes);
    return {
      experience: typed[fighter.id] ?? experience,
      hits: kept.wounds ? hits : 0,
      dead: kept.deaths && dead,
      broken: kept["broken gear"] ? broken : [],
    };
  }

  async function handBack(fighter: Fighter) {
    const { id, source } = fighter;
    if (!source) return;
    const mark = (done: boolean) => edit("Handed back results", (latest) => markHandedBack(latest, id, done));
    const spoils = offer(fighter);
    try {
      await records.read("warrior", source.id);
      // Marked first, so that an interruption can never apply the same results twice.
      mark(true);
      if (notice.peek()?.problem) return;
      await records
        .change<Warrior>("warrior", source.id, "Came back from a fight", (latest) =>
          applySpoils(latest, spoils, source.seat),
        )
        .catch((error: unknown) => {
          mark(false);
          throw error;
        });
    } catch (error) {
      setProblems((earlier) => ({ ...earlier, [id]: messageOf(error) }));
    }
  }

  const handBackAll = (fighters: Fighter[]) => () =>
    once(async () => {
      for (const fighter of fighters) await handBack(fighter);
    });

  const row = (fighter: Fighter) => {
    const { id, source } = fighter;
    const name = nameOf(fighter);
    const spoils = offer(fighter);
    return (
      <li key={id} class="stack">
        <p>
          <b>{name}</b> <span class="soft">{source?.handedBack ? "Handed back" : harm(spoils)}</span>
        </p>
        {source?.handedBack ? (
          <button type="button" onClick={() => records.open(source.id)}>
            Open {name}’s sheet
          </button>
        ) : (
          <div class="fight-add">
            <NumberField
              plain
              label={`Experience for ${name}`}
              min={0}
              max={MAX_EXPERIENCE}
              value={spoils.experience}
              onChange={(points) => setTyped({ ...typed, [id]: points })}
            />
            <button type="button" aria-label={`Hand back to ${name}`} onClick={handBackAll([fighter])}>
              Hand back
            </button>
          </div>
        )}
        {problems[id] && !source?.handedBack && <Problem>{problems[id]}</Problem>}
      </li>
    );
  };

  return (
    <>
      <Card title="The fight is over">
        <h3 class="fight-name">{verdict(fight) ?? `Broken off in turn ${fight.turn}.`}</h3>
        {!stored.length && (
          <p class="soft">No figure came from the library, so there is nothing to hand back.</p>
        )}
        <button type="button" onClick={() => setter(edit)("ended", "Took up the fight again")(false)}>
          Fight on
        </button>
      </Card>
      {stored.length > 0 && (
        <Card title="For the stored warriors">
          {owed.length > 0 && (
            <>
              <Choice<Stakes> label="Kind of fight" value={stakes} options={STAKES} onChange={setStakes} />
              {PARTS.map((part) => (
                <Switch
                  key={part}
                  label={capitalise(part)}
                  checked={kept[part]}
                  onChange={(on) => setKept({ ...kept, [part]: on })}
                />
              ))}
              <small>Each warrior takes his results once. Only Undo on his own sheet takes them back.</small>
            </>
          )}
          <ul class="list">{stored.map(row)}</ul>
          {/* Not the main action: a second tap on "End fight" would land on it, and it cannot be undone here. */}
          {owed.length > 0 && (
            <button type="button" class="primary" onClick={handBackAll(owed)}>
              Hand back all
            </button>
          )}
        </Card>
      )}
    </>
  );
}
