import { sameHex } from "../../../../rules/melee/arena/hexes";
import type { Push } from "../../../../rules/melee/arena/pushes";
import { PLACE_NAMES } from "../../../../rules/melee/fight/initiative";
import { type Button, type Play, type Step, Words } from "./step";

const button = ({ label, onClick }: Button) => (
  <button type="button" key={label} onClick={onClick}>
    {label}
  </button>
);

/** For a seat with nothing to do: the figure to ring, given the one that she tapped, and a line about him. */
export type Aside = (tapped?: number) => [id: number | undefined, line: string | undefined];

/** The stages in which no figure has a go: initiative, forced retreats, and waiting for others. */
export function waitingStep({ view, picked, pick, act, nameOf, referee }: Play, aside?: Aside): Step {
  const { side, places, pushes } = view;
  const push = pushes.find(({ id, target }) => target === picked.target && id === picked.pusher) ?? pushes[0];
  const choose = (chosen?: Push, follow = picked.follow) =>
    pick({ target: chosen?.target, pusher: chosen?.id, follow });
  function onPick(other?: number) {
    const his = pushes.filter(({ id, target }) => id === other || target === other);
    if (his[0]) choose(his.find(({ target }) => target === push?.target) ?? his[0]);
    else if (other && view.plays.includes(other)) pick({ id: other });
    else if (!referee) pick({ ...picked, looked: other });
    else if (other) referee.onDetails(other);
  }
  if (push) {
    const { id, target, to, mayFollow } = push;
    const follow = mayFollow && Boolean(picked.follow);
    return {
      selected: id,
      target,
      side: pushes[1] && { label: "Another", onClick: () => choose(pushes[pushes.indexOf(push) + 1]) },
      shades: [{ grade: 0, name: "Push him here", hexes: to }],
      onPick: (hex, other) =>
        to.some((each) => sameHex(each, hex)) ? act("push", { id, target, to: hex, follow }) : onPick(other),
      row: (
        <>
          <Words small={`${nameOf(id)} may force ${nameOf(target)} back`}>
            {to[0] ? "Tap a hex for him" : "He has nowhere to go"}
          </Words>
          {mayFollow && (
            <button type="button" aria-pressed={follow} onClick={() => choose(push, !follow)}>
              Follow
            </button>
          )}
          {!to[0] && button({ label: "Push", onClick: () => act("push", { id, target }) })}
        </>
      ),
    };
  }
  const [main, ...others] = (side ? places : []).map((place) => ({
    label: `Move ${PLACE_NAMES[place]}`,
    onClick: () => side && act("takePlace", { side, place }),
  }));
  const [selected, line = `Turn ${view.turn}`] = aside?.(picked.looked) ?? [];
  return {
    selected,
    onPick: (_, other) => onPick(other),
    main,
    row: (
      <>
        <Words small={main ? view.says : line}>{main ? "Who moves first?" : view.says}</Words>
        {others.map(button)}
      </>
    ),
  };
}
