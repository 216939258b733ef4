import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Hex, MAP } from "../../../rules/tartars/board";
import { hexAt, type Point } from "../../../rules/tartars/board/hexes";
import { Glyph, IconButton } from "../../../ui/Icon";
import { type Camera, makeCamera } from "./camera";
import { HEIGHT, HEX, HEXES, nearest, outline, WIDTH } from "./geometry";
import { listen } from "./gestures";
import { KEYS } from "./Legend";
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

const STEPS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const CYCLES: Record<string, number> = { n: 1, p: -1 };
const ZOOM = 1.35;
const ZOOMS: Record<string, number> = { "+": ZOOM, "=": ZOOM, "-": 1 / ZOOM };
/** Half a touch target, in pixels. */
const FINGER = 22;
const VIEW_BOX = `0 0 ${WIDTH} ${HEIGHT}`;

export function Board({ title, scene, byNumber, tools, onPick, ...marks }: BoardProps) {
  const pane = useRef<HTMLDivElement>(null);
  const drawing = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(undefined);
  const help = useId();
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

  useLayoutEffect(() => {
    if (!pane.current || !drawing.current) return;
    camera.current = makeCamera(pane.current, drawing.current);
    return listen(pane.current, camera.current);
  }, []);

  const latest = useRef(occupied);
  latest.current = occupied;
  const closedIn = useRef(false);
  useLayoutEffect(() => {
    if (!pane.current) return;
    // The observer reports once after the next layout, which spares forcing one, and again if the phone is turned.
    const watcher = new ResizeObserver(() => camera.current?.frame(latest.current));
    watcher.observe(pane.current, { box: "border-box" });
    return () => watcher.disconnect();
  }, [scene]);
  useEffect(() => {
    if (closedIn.current) camera.current?.frame(occupied);
    else if (selected !== undefined) camera.current?.reveal(selected);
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
    camera.current?.reveal(hex);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    const cycle = CYCLES[event.key.toLowerCase()];
    const zoom = ZOOMS[event.key];
    if (step) goTo(hexAt(MAP, (cursor % MAP.columns) + step[0], Math.floor(cursor / MAP.columns) + step[1]));
    else if (cycle) {
      const index = occupied.indexOf(cursor);
      goTo(occupied.at((index < 0 ? Math.min(cycle, 0) : index + cycle) % occupied.length));
    } else if (zoom) camera.current?.zoom(zoom);
    else if (event.key === "Enter" || event.key === " ") onPick?.(cursor);
    else return;
    event.preventDefault();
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
      <div
        ref={pane}
        class="tm-pane"
        role="application"
        aria-label="Map"
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes the keyboard as one widget
        tabIndex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <div ref={drawing} class="tm-drawing">
          <svg class={marks.terrain ? undefined : "tm-faded"} viewBox={VIEW_BOX} aria-hidden="true">
            {map}
          </svg>
          <svg class="tm-pieces" viewBox={VIEW_BOX} aria-hidden="true">
            <Overlay {...marks} />
            <path class="tm-cursor" d={outline(cursor)} />
          </svg>
        </div>
      </div>
      <div class="tm-tools">
        {zooms}
        {tools}
      </div>
      <p id={help} hidden>
        {KEYS}
      </p>
    </div>
  );
}

function Zooms({ camera }: { camera: { current?: Camera } }) {
  return (
    <div data-repeats>
      <IconButton icon="plus" label="Zoom in" onClick={() => camera.current?.zoom(ZOOM)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => camera.current?.zoom(1 / ZOOM)} />
      <button
        type="button"
        class="bare"
        aria-label="Show the whole map"
        onClick={() => camera.current?.overview()}
      >
        <Glyph path="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" />
      </button>
    </div>
  );
}
