import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Glyph, IconButton } from "../Icon";
import { type Camera, makeCamera } from "./camera";
import { listen } from "./gestures";
import type { Box, Point } from "./hexes";
import { KEYS, type Keys, onKeys, ZOOM } from "./keys";
import "./board.css";

type CameraRef = { current?: Camera };

type Props = Keys & {
  /** The pane puts its camera here. */
  camera: CameraRef;
  box: Box;
  scene?: string;
  /** The pane has a new size. `anew` is false if only its height has changed, within one scene. */
  onFit: (anew: boolean) => void;
  onClick: (event: MouseEvent) => void;
  /** What never changes, under the children. */
  land: ComponentChildren;
  landClass?: string;
  children: ComponentChildren;
  /** The outline of the hex that the keyboard is on. */
  cursor?: string;
  moreKeys?: string;
  /** What zooming by a button or a key keeps in view. */
  subject?: Point;
};

/** A map that can be panned, zoomed, tapped, and walked by the keyboard. */
export function Pane(props: Props) {
  const { camera, box, scene, onFit, onClick, land, landClass, children, cursor, moreKeys } = props;
  const pane = useRef<HTMLDivElement>(null);
  const drawing = useRef<HTMLDivElement>(null);
  const help = useId();
  const viewBox = box.join(" ");

  useLayoutEffect(() => {
    if (!pane.current || !drawing.current) return;
    camera.current = makeCamera(pane.current, drawing.current, box);
    return listen(pane.current, camera.current);
  }, [viewBox]);

  useLayoutEffect(() => camera.current?.setSubject(props.subject));

  const fit = useRef(onFit);
  fit.current = onFit;
  useLayoutEffect(() => {
    if (!pane.current) return;
    let width: number | undefined;
    // The observer reports once after the next layout, which spares forcing one, and again if the phone is turned.
    const watcher = new ResizeObserver(([entry]) => {
      fit.current(width !== entry?.contentRect.width);
      width = entry?.contentRect.width;
    });
    watcher.observe(pane.current, { box: "border-box" });
    return () => watcher.disconnect();
  }, [scene, viewBox]);

  return (
    <div
      ref={pane}
      class="board-pane"
      role="application"
      aria-label="Map"
      aria-describedby={help}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes the keyboard as one widget
      tabIndex={0}
      onClick={onClick}
      onKeyDown={(event) => onKeys(event, props, camera.current)}
    >
      <div ref={drawing} class="board-drawing">
        <svg class={landClass} viewBox={viewBox} aria-hidden="true">
          {land}
        </svg>
        <svg class="board-pieces" viewBox={viewBox} aria-hidden="true">
          {children}
          <path class="board-cursor" d={cursor} />
        </svg>
      </div>
      <p id={help} hidden>
        {KEYS} {moreKeys}
      </p>
    </div>
  );
}

export function Zooms({ camera }: { camera: CameraRef }) {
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
