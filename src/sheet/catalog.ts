import type { Catalog } from "../store";
import { NewerError } from "../store";
import type { BlankEntry, Game, KindEntry } from "./game";

const registered: Game[] = [];
const appKinds: KindEntry[] = [];
const appBlanks: BlankEntry[] = [];
const retired = new Map<string, (stored: unknown) => string>();

/** Called before the app starts. Everything that lists games, kinds, pages or blanks reads them from here. */
export function registerGames(games: readonly Game[]) {
  registered.push(...games);
}

/** For kinds and blanks that belong to no game. */
export function registerKinds(kinds: readonly KindEntry[], blanks: readonly BlankEntry[] = []) {
  appKinds.push(...kinds);
  appBlanks.push(...blanks);
}

/** A stored record of this kind is read as the kind that `successorOf` names for its value. */
export function retireKind(id: string, successorOf: (stored: unknown) => string) {
  retired.set(id, successorOf);
}

export const games = (): readonly Game[] => registered;
export const kinds = () => [...registered.flatMap((game) => game.kinds), ...appKinds];
export const pages = () => registered.flatMap((game) => game.pages);
export const blanks = () => [...registered.flatMap((game) => game.blanks), ...appBlanks];

export const entryOf = (kindId: string) => kinds().find(({ id }) => id === kindId);

/** The kinds that serve where this one is asked for. A folded game's characters share a schema, so any of them does. */
export function kindsLike(kindId: string) {
  const { game, role } = entryOf(kindId) ?? {};
  return game?.folded && role ? game.kinds.flatMap((each) => (each.role === role ? each.id : [])) : [kindId];
}

function wordsOf(kindId: string) {
  const entry = entryOf(kindId);
  return [kindId, entry?.title, entry?.game?.title].join(" ");
}

export const catalog: Catalog = { entryOf, wordsOf, retired };

/** A kind with its screens, of which the store knows nothing. */
export async function wholeKind(id: string) {
  const entry = entryOf(id);
  if (!entry) throw new NewerError();
  return { entry, kind: (await entry.load()).kind };
}
