import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { DockContext } from "../../ui/surroundings";
import { Rows } from "./Rows";
import { shownCard } from "./shown";

export function PlayerCard() {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = "Muster";
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  const docked = useContext(DockContext);
  const card = shownCard.value;
  if (!card) return null;
  const done = () => {
    shownCard.value = undefined;
  };
  return (
    <main class="shown">
      <article class="card">
        <h1 ref={heading} tabIndex={-1}>
          {card.title}
        </h1>
        <Rows rows={card.rows} />
      </article>
      <div class="row">
        <button type="button" onClick={done}>
          Done
        </button>
        {docked}
      </div>
    </main>
  );
}
