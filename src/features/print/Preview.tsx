import "./print.css";
import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Screen } from "../../ui/Screen";

/** A4's width, in CSS pixels. */
const PAPER_WIDTH = 794;

/** A screen of papers, shrunk to its width, of which only the papers are printed. */
export function Preview({ ready, children, ...screen }: ComponentProps<typeof Screen> & { ready: boolean }) {
  const papers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shrink = () =>
      papers.current?.style.setProperty("--fit", `${Math.min(1, papers.current.clientWidth / PAPER_WIDTH)}`);
    shrink();
    addEventListener("resize", shrink);
    return () => removeEventListener("resize", shrink);
  }, [ready]);
  const bar = (
    <div class="main-action">
      <button type="button" class="primary" disabled={!ready} onClick={() => print()}>
        Print
      </button>
    </div>
  );
  return (
    <div class="printing">
      <Screen {...screen} bar={bar}>
        <div ref={papers}>{children}</div>
      </Screen>
    </div>
  );
}
