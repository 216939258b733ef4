import type { Go, Moving } from "../../../../rules/melee/arena/go";
import { DIRECTIONS, type Hex, sameHex, step } from "../../../../rules/melee/arena/hexes";
import { OPTION_RULES } from "../../../../rules/melee/arena/options";
import { Select } from "../../../../ui/choices";
import { type Play, type Step, Words } from "./step";

const among = (hexes: readonly Hex[], hex: Hex) => hexes.some((each) => sameHex(each, hex));

/** A figure's move: where he goes, how he turns, his pike and his option. */
export function movingStep(
  { view, picked, pick, act, nameOf, referee }: Play,
  { id }: Go,
  moving: Moving,
): Step {
  const { body, tramples, most, extension, option, options } = moving;
  const { alone, aside = [] } = picked;
  const inStep = body && !alone;
  const bands = (!picked.turning && (inStep ? body : moving.reach)) || [];
  const trampleAt = (hex?: Hex) => tramples.find(({ to }) => hex && sameHex(to, hex));
  const shoved = trampleAt(picked.to)?.foes[aside.length];
  const free = shoved?.hexes.filter((hex) => !among(aside, hex)) ?? [];
  const turning = picked.turning || !(body || moving.reach?.length);

  function go(to: Hex, chosen: Hex[] = []) {
    if (trampleAt(to)?.foes[chosen.length]) return pick({ id, to, aside: chosen });
    pick({ id, alone });
    act(inStep ? "moveBody" : "move", { id, to, ...(chosen[0] && { aside: chosen }) });
  }
  const pieceOf = (who?: number) => view.field.pieces.find((piece) => piece.id === who);
  function onFace(facing: number) {
    pick({ id, alone });
    act("face", { id, facing });
  }
  /** The facing that puts a neighbouring hex straight ahead, if he can turn to it and has not. */
  function turnTo(hex: Hex) {
    const piece = pieceOf(id);
    return (moving.facings ?? DIRECTIONS).find(
      (facing) => piece && facing !== piece.facing && sameHex(step(piece.at, facing), hex),
    );
  }
  function onPick(hex: Hex, tapped?: number) {
    if (shoved && picked.to) return among(free, hex) ? go(picked.to, [...aside, hex]) : pick({ id });
    // Riders cover their elephant, and go where it does.
    const other = pieceOf(tapped)?.rides ?? tapped;
    // A tap on one of the side picks him, though his phalanx could step into his hex.
    const meansStep = !other || !view.plays.includes(other) || (other === id && pieceOf(id)?.big);
    if (meansStep && bands.some(({ hexes }) => among(hexes, hex))) return go(hex);
    const toFoe = other && pieceOf(other)?.side !== pieceOf(id)?.side ? turnTo(hex) : undefined;
    if (toFoe !== undefined) onFace(toFoe);
    else if (other === id) pick({ id, alone, turning: picked.id === id && !picked.turning });
    else if (other && view.plays.includes(other)) pick({ id: other, alone });
    else if (other) referee?.onDetails(other);
  }
  // Those after him come first.
  const unmoved = view.faces.filter(
    ({ id, done }) => !done && view.plays.includes(id) && pieceOf(id)?.rides === undefined,
  );
  const later = view.faces.slice(view.faces.findIndex((face) => face.id === id) + 1);
  const next = unmoved.find((face) => later.includes(face)) ?? unmoved.find((face) => face.id !== id);
  const hint = turning ? "An arrow turns him" : picked.id ? "Tap a hex, or him to turn" : view.says;
  return {
    side: next && { label: "Next", onClick: () => pick({ id: next.id, alone }) },
    selected: id,
    shades: shoved ? [{ grade: 0, name: "Push him here", hexes: free }] : bands,
    onPick,
    facings: moving.facings,
    noHandles: !turning,
    onFace,
    row: shoved ? (
      <Words small={`${shoved.name} is pushed aside`}>Tap a hex for him</Words>
    ) : (
      <>
        <Words small={hint}>{inStep ? "Phalanx" : nameOf(id)}</Words>
        {body && (
          <button type="button" aria-pressed={Boolean(alone)} onClick={() => pick({ id, alone: !alone })}>
            Alone
          </button>
        )}
        {most > 0 && !inStep && (
          <Select
            hideLabel
            label="Pike’s extension"
            value={extension}
            options={Array.from({ length: most + 1 }, (_, value) => ({ value, label: `Pike ${value}` }))}
            onChange={(extension) => {
              pick({ ...picked, id });
              act("face", { id, extension });
            }}
          />
        )}
        {option && options[1] && !inStep && (
          <Select
            hideLabel
            label="Option"
            value={option}
            options={options.map((value) => ({
              value,
              label: ["shift", "charge"].includes(value) ? "Attack" : OPTION_RULES[value].name,
            }))}
            onChange={(option) => {
              pick({ id, alone });
              act("takeOption", { id, option });
            }}
          />
        )}
      </>
    ),
  };
}
