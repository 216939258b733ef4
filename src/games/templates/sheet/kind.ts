import { loadShipped } from "../shipped";
import { sheetKind } from "./sheetKind";

export const kind = sheetKind();

const made = new Map<string, typeof kind>();

/** A shipped template's kind. It is made once, so that its sheet is not drawn afresh. */
export async function shippedKind(route: string) {
  const template = await loadShipped(route);
  const kind = made.get(route) ?? sheetKind(template);
  made.set(route, kind);
  return { kind };
}
