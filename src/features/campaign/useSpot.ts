import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gathering } from "../../ui/navigation";
import { settleFields } from "../../ui/unsettled";

export const TABS = ["Party", "Others", "Fights", "Journal"] as const;
export type Tab = (typeof TABS)[number];

/** How far each entry of the browser's history was scrolled. Stored in the entry, it could tell of hidden rows. */
const scrolled = new Map<number, number>();

const remember = (more: object) => history.replaceState({ ...history.state, ...more }, "");

/** The screen fills in by stages, so it is scrolled at each until it is tall enough or the user takes over. */
function followScroll(spot: number) {
  const leaving = new AbortController();
  const listening = { passive: true, signal: leaving.signal };
  let wanted = scrolled.get(spot);
  const growth = wanted
    ? new ResizeObserver(() => {
        scrollTo(0, wanted ?? 0);
        if (scrollY + 1 >= (wanted ?? 0)) arrive();
      })
    : undefined;
  function arrive() {
    wanted = undefined;
    growth?.disconnect();
  }
  growth?.observe(document.body);
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, arrive, listening);
  addEventListener("scroll", () => wanted || scrolled.set(spot, scrollY), listening);
  return () => {
    arrive();
    leaving.abort();
  };
}

/** The tab that is showing. Back from a record that the campaign `has` returns to it, scrolled as it was. */
export function useSpot(has: (id?: string) => boolean) {
  const [tab, setTab] = useState<Tab>(TABS.find((each) => each === history.state?.tab) ?? "Party");
  const latest = useRef(has);
  latest.current = has;
  useLayoutEffect(() => {
    const spot = history.state?.spot ?? Math.random();
    remember({ spot });
    gathering.has = (id) => latest.current(id) || (id !== undefined && id === gathering.made);
    const stop = followScroll(spot);
    return () => {
      gathering.has = gathering.made = undefined;
      stop();
    };
  }, []);
  function switchTo(next: Tab) {
    const chosen = settleFields() ? next : tab;
    remember({ tab: chosen });
    setTab(chosen);
  }
  return [tab, switchTo] as const;
}
