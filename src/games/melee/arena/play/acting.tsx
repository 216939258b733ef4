import type { Acting, Attack, Go } from "../../../../rules/melee/arena/go";
import { sameHex } from "../../../../rules/melee/arena/hexes";
import { ATTACK_NAMES } from "../../../../rules/melee/situation";
import { formatChance } from "../../../../rules/odds";
import { unsigned } from "../../../../rules/text";
import { Dialog } from "../../../../ui/Dialog";
import { type Button, type Play, type Step, Words } from "./step";

/** A thrown weapon is gone, so a longer chance than this, or a throw past anyone, is offered only once its target is tapped. */
const WORTH_A_THROW = 0.25;

const needs = ({ needed, dice, chance }: Attack) =>
  `${unsigned(needed)} or less${dice > 3 ? " on 4d" : ""} · ${formatChance(chance)}`;

/** A figure's action: his best attack, or the deed that is due, and all else that he can do. */
export function actingStep(
  play: Play,
  { id, about }: Go,
  { weapon, hasGo, attacks, deeds, due }: Acting,
): Step {
  const { view, picked, pick, act, nameOf, referee } = play;
  const atTarget = attacks.filter(({ target }) => target === picked.target);
  const best = attacks.find(
    ({ kind, chance, past }) => !due && (kind !== "throw" || (chance >= WORTH_A_THROW && !past[0])),
  );
  const attack = picked.deed
    ? undefined
    : (atTarget.find(({ kind }) => kind === picked.kind) ?? atTarget[0] ?? best);
  const deedLabel = attack ? undefined : (picked.deed ?? due);
  const steps = deeds.flatMap(({ label, deed }) => (label === deedLabel && "to" in deed ? deed : []));
  const close = () => pick({ ...picked, open: undefined });

  const deedButton = (label: string): Button => ({
    label,
    onClick() {
      const deed = deeds.find((each) => each.label === label)?.deed;
      pick({ id, deed: deed && "to" in deed ? label : undefined });
      if (deed && !("to" in deed)) act("deed", { id, deed });
    },
  });
  const lands = deeds[0]?.deed.is === "land";
  const pass = hasGo ? { label: lands ? "Stay" : "Pass", onClick: () => act("wait", { id }) } : undefined;
  const sideOf = (who: number) => view.field.pieces.find((piece) => piece.id === who)?.side ?? 0;
  const throwsOnly = attacks.every(({ kind }) => kind === "throw");
  const allPass =
    referee && throwsOnly && !due
      ? { label: "All pass", onClick: () => act("waitAll", { side: sideOf(id) }) }
      : undefined;
  const main = attack
    ? {
        label: ATTACK_NAMES[attack.kind],
        onClick: () => act("attack", { id, target: attack.target, kind: attack.kind }),
      }
    : deedLabel && !steps[0]
      ? deedButton(deedLabel)
      : (pass ?? (deeds[0] && deedButton(deeds[0].label)));
  const others: Button[] = [
    ...attacks
      .filter((each) => each !== attack && each.target === (attack ?? attacks[0])?.target)
      .map(({ kind, target }) => ({
        label: `${ATTACK_NAMES[kind]} at ${nameOf(target)}`,
        onClick: () => pick({ id, target, kind }),
      })),
    ...[...new Set(deeds.map(({ label }) => label))].filter((label) => label !== deedLabel).map(deedButton),
    ...(allPass && main !== pass ? [allPass] : []),
  ];
  const who = `${view.next && view.next !== id ? "Out of turn: " : ""}${nameOf(id)}`;
  const line = attack ? `${who}${about && ` (${about})`} → ${nameOf(attack.target)}` : `${who}, ${weapon}`;
  // Numbers on all whom he could throw at would hide the few whom he can strike.
  const shown = attacks.filter(
    ({ kind }) => (kind === "throw") === (attack ? attack.kind === "throw" : throwsOnly),
  );
  const past = attack?.past[0] && `${attack.past.join(", ")} in the way`;
  const openTerms = ({ target, kind }: Attack) =>
    referee ? referee.onTerms(id, target, kind) : pick({ ...picked, open: "terms" });
  return {
    selected: id,
    target: attack?.target,
    labels: new Map(shown.map(({ target, needed }) => [target, unsigned(needed)])),
    shades: steps[0] && [{ grade: 0, name: deedLabel ?? "", hexes: steps.map(({ to }) => to) }],
    onPick(hex, other) {
      const deed = steps.find(({ to }) => sameHex(to, hex));
      // Two who are hand to hand share a hex.
      const here = view.field.pieces
        .filter(({ at }) => other === id && sameHex(at, hex))
        .map((each) => each.id);
      const foe = attacks.find(({ target }) => target === other || here.includes(target))?.target;
      if (deed) act("deed", { id, deed });
      else if (foe) pick({ id, target: foe });
      else if (!other) return;
      else if (other !== id && sideOf(other) === sideOf(id) && view.plays.includes(other))
        pick({ id: other });
      else if (sideOf(other) === sideOf(id)) referee?.onDetails(other);
      else referee?.onTerms(id, other);
    },
    main,
    side: main === pass ? allPass : pass,
    row: (
      <>
        {attack ? (
          <button type="button" class="attack-odds" aria-haspopup="dialog" onClick={() => openTerms(attack)}>
            <span class="unseen">Odds:</span> <small>{line}</small> <b>{needs(attack)}</b>{" "}
            <span class={past ? "attack-term in-the-way" : "attack-term"}>{past || attack.last}</span>
          </button>
        ) : (
          <Words small={line}>
            {steps[0]
              ? lands
                ? "Tap a hex to land in"
                : `${deedLabel}: tap a hex`
              : (deedLabel ?? (attacks[0] ? "Tap a foe to throw" : hasGo ? "No foe in reach" : view.says))}
          </Words>
        )}
        {others[0] && (
          <button type="button" aria-haspopup="dialog" onClick={() => pick({ ...picked, open: "deeds" })}>
            Other
          </button>
        )}
      </>
    ),
    dialog: picked.open && (
      <Dialog title={picked.open === "deeds" ? nameOf(id) : line} onClose={close}>
        {picked.open === "deeds" ? (
          <div class="actions">
            {others.map(({ label, onClick }) => (
              <button type="button" key={label} onClick={onClick}>
                {label}
              </button>
            ))}
          </div>
        ) : (
          attack && (
            <>
              <h3>{needs(attack)}</h3>
              <p>{[attack.terms, past].filter(Boolean).join(". ")}.</p>
            </>
          )
        )}
      </Dialog>
    ),
  };
}
