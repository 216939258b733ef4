import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Hex, MAP } from "../../../rules/tartars/board";
import { hexAt } from "../../../rules/tartars/board/hexes";
import type { Camera } from "../../../ui/board/camera";
import { cycled } from "../../../ui/board/keys";
import { Pane, Zooms } from "../../../ui/board/Pane";
import { at, HEIGHT, HEX, HEXES, nearest, outline, WIDTH } from "./geometry";
import { MapArt } from "./MapArt";
import { hexOf, inBrief, inWords, type Marks } from "./marks";
import { Overlay } from "./Overlay";
import "./board.css";

export type { BoardArrow, BoardCounter } from "./marks";

export type BoardProps = Marks & {
  title?: string;
  /** Whenever this changes, the board brings every counter into view. In between, the view is the player's. */
  scene?: string;
  /** The hex to pick has been read out, so a tap on a map too small to read zooms in first. */
  byNumber?: boolean;
  /** More buttons for the rail beside the map. */
  tools?: ComponentChildren;
  onPick?: (hex: Hex) => void;
};

/** Half a touch target, in pixels. */
const FINGER = 22;

export function Board({ title, scene, byNumber, tools, onPick, ...marks }: BoardProps) {
  const camera = useRef<Camera>(undefined);
  const map = useMemo(() => <MapArt />, []);
  const zooms = useMemo(() => <Zooms camera={camera} />, []);

  const occupied = marks.counters.map(({ hex }) => hex);
  const selected = hexOf(marks, marks.selected);
  const moving = !!marks.reachable?.size;
  // The cursor stays where it was put, until another man is selected.
  const [placed, place] = useState<{ hex: Hex; beside?: Hex }>();
  const stays = selected === undefined || selected === placed?.beside;
  const cursor = (stays ? placed?.hex : undefined) ?? selected ?? occupied[0] ?? 0;
  const setCursor = (hex: Hex) => place({ hex, beside: selected });

  const frame = () => camera.current?.frame(occupied.map((hex) => at(hex)));
  const closedIn = useRef(false);
  useEffect(() => {
    if (closedIn.current) frame();
    else if (selected !== undefined) camera.current?.reveal(at(selected));
    closedIn.current = false;
  }, [selected]);

  function onClick({ clientX, clientY }: MouseEvent) {
    if (!camera.current) return;
    const point = camera.current.toMap([clientX, clientY]);
    // On a small map, a tap beside a counter means that counter, unless it could be a move.
    const counter = moving ? undefined : nearest(point, occupied, FINGER / camera.current.scale());
    const hex = counter ?? nearest(point, HEXES, 0.6 * HEX);
    if (hex === undefined) return;
    setCursor(hex);
    if (byNumber && !occupied.includes(hex) && !camera.current.legible()) {
      closedIn.current = true;
      camera.current.closeOn([clientX, clientY]);
    } else onPick?.(hex);
  }

  function goTo(hex = cursor) {
    setCursor(hex);
    camera.current?.reveal(at(hex));
  }

  return (
    <div class="tm-board">
      <div class="tm-banner">
        {title && <h2>{title}</h2>}
        <small aria-hidden="true">{inBrief(marks, cursor)}</small>
        <span class="unseen" aria-live="polite">
          {inWords(marks, cursor)}
        </span>
      </div>
      <Pane
        camera={camera}
        box={[0, 0, WIDTH, HEIGHT]}
        scene={scene}
        land={map}
        landClass={marks.terrain ? undefined : "tm-faded"}
        cursor={outline(cursor)}
        subject={at(selected ?? cursor)}
        onFit={frame}
        onClick={onClick}
        onStep={([across, down]) =>
          goTo(hexAt(MAP, (cursor % MAP.columns) + across, Math.floor(cursor / MAP.columns) + down))
        }
        onCycle={(by) => goTo(cycled(occupied, occupied.indexOf(cursor), by))}
        onEnter={() => onPick?.(cursor)}
      >
        <Overlay {...marks} />
      </Pane>
      <div class="board-tools">
        {zooms}
        {tools}
      </div>
    </div>
  );
}
