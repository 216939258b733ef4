import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { findingOdds, type Odds } from "../../../rules/templates/odds";
import type { Pressing } from "../../../rules/templates/press";
import type { Sheet } from "../../../rules/templates/sheet";

const PENDING: Odds = { sampled: false, outcomes: [] };

/** Short odds come at once. Long ones are found between taps, and until then the last outcomes keep their place. */
export function useOdds(sheet: Sheet, pressing: Pressing) {
  const known = useRef(PENDING);
  const [, redraw] = useState<Odds>();
  const rest = useMemo(() => {
    const finding = findingOdds(sheet, pressing);
    const step = finding.next();
    if (step.done) known.current = step.value;
    else if ("refusal" in known.current) known.current = PENDING;
    return step.done ? undefined : finding;
  }, [sheet, JSON.stringify(pressing)]);
  const latest = useRef(rest);
  latest.current = rest;
  useEffect(() => {
    let timer = rest && setTimeout(goOn);
    function goOn() {
      if (!rest || rest !== latest.current) return;
      const step = rest.next();
      if (step.done) {
        known.current = step.value;
        redraw(step.value);
      } else timer = setTimeout(goOn);
    }
    return () => clearTimeout(timer);
  }, [rest]);
  return known.current;
}
