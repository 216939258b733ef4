import { type ComponentChildren, createContext } from "preact";

export type Section = {
  /** A title that stands in for every screen's own in the browser's history. */
  pageTitle?: string;
  /** Where the arrow in a screen's header leads. */
  up: { href: string; label: string };
};

export const MAIN_SECTION: Section = { up: { href: "#/", label: "Library" } };

/** The part of the app that a screen is in. */
export const SectionContext = createContext(MAIN_SECTION);

/** A control that every screen and dialog keeps in reach. */
export const DockContext = createContext<ComponentChildren>(null);

/** True within a screen's body, where a second header and main would be out of place. */
export const InScreenContext = createContext(false);
