import { useEffect, useRef, useState } from "preact/hooks";
import { beyond, type Camera, type Sight } from "../../../ui/board/camera";
import { sideClass } from "../../../ui/Counter";
import type { Placed } from "./geometry";

type Props = { camera: { current?: Camera }; figures: readonly Placed[] };

/** From the pane's edge to a pointer's middle, in pixels. */
const INSET = 16;

/** An arrowhead at the pane's edge for each figure out of view. It follows the pane, and lies over it. */
export function Pointers({ camera, figures }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  const [sight, setSight] = useState<Sight>();
  useEffect(() => {
    const pane = layer.current?.previousElementSibling;
    if (!pane) return;
    const redraw = () => setSight(camera.current?.sight());
    const watcher = new ResizeObserver(redraw);
    for (const each of [pane, ...pane.children]) watcher.observe(each);
    pane.addEventListener("scroll", redraw);
    return () => watcher.disconnect();
  }, []);
  return (
    <div ref={layer} class="arena-pointers">
      {figures.map(({ piece, face, point }) => {
        const way = sight?.width && beyond(sight, point);
        if (!way) return null;
        const [x, y] = way;
        const { width, height } = sight;
        const part = Math.min((width / 2 - INSET) / Math.abs(x), (height / 2 - INSET) / Math.abs(y));
        const style = {
          left: `${width / 2 + x * part}px`,
          top: `${height / 2 + y * part}px`,
          rotate: `${Math.atan2(y, x)}rad`,
        };
        return (
          <svg
            key={piece.id}
            class={sideClass(face.side)}
            style={style}
            viewBox="0 0 22 22"
            aria-hidden="true"
          >
            <path d="M21 11L3 20l4-9-4-9z" />
          </svg>
        );
      })}
    </div>
  );
}
