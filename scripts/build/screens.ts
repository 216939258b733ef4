import type { Rolldown } from "vite";

/**
 * What a module that is loaded on demand always comes with. Modules go by a name that they export, so a game's
 * kinds, pages and blanks need no list.
 */
const COMPANIONS: Record<string, string[]> = {
  kind: ["RecordScreen"],
  // The last two come with a record whenever the referee's lock is open.
  RecordScreen: ["ChangeQueue", "Rescue", "openHiddenRecords", "RefereeNotes"],
  Referee: ["Locked", "ChangeQueue", "openHiddenRecords"],
  // The fight's kind goes by the one name that no other kind exports.
  FightSheet: ["actionsOfFight", "fightActions"],
  ArenaSheet: ["actionsOfFight"],
  MiniaturesSetUp: ["actionsOfFight", "fightActions"],
  Placing: ["actionsOfFight"],
  Page: ["PageScreen"],
  Blank: ["BlankScreen"],
};

/** The QR library and the live table are no screens, and count only toward a first visit. */
const NOT_A_SCREEN = /\/src\/(transfer\/qr\.ts$|(features\/|games\/.+\/)?table\/)/;

export const isBudgeted = ({ id }: Rolldown.ModuleInfo) => !NOT_A_SCREEN.test(id);

/** Each module that an `import()` names, with the others that its screen always comes with. */
export function screensAmong(all: Rolldown.ModuleInfo[]) {
  const onDemand = all.filter(({ dynamicImporters }) => dynamicImporters.length);

  function exporting(name: string) {
    const found = onDemand.filter(({ exports }) => exports.includes(name));
    if (found.length) return found;
    throw new Error(`Nothing that loads on demand exports ${name}. Update scripts/build/screens.ts.`);
  }

  return onDemand.map((screen) => {
    // A set's loop also visits what is added to the set meanwhile.
    const modules = new Set([screen]);
    for (const { exports } of modules)
      for (const name of exports.flatMap((each) => COMPANIONS[each] ?? []))
        for (const companion of exporting(name)) modules.add(companion);
    return { screen, ids: [...modules].map(({ id }) => id) };
  });
}

/** Each screen, and all the script files that it needs. */
export function screensOf(context: Rolldown.PluginContext, bundle: Rolldown.OutputBundle) {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const modules = [...context.getModuleIds()].flatMap((id) => context.getModuleInfo(id) ?? []);
  const screens = screensAmong(modules).filter(({ screen }) => isBudgeted(screen));
  return screens.map(({ screen, ids }) => {
    const holds = (chunk: Rolldown.OutputChunk) =>
      ids.some((id) => chunk.facadeModuleId === id || chunk.moduleIds.includes(id));
    const needed = new Set(chunks.filter(holds));
    for (const { imports } of needed)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
    return { id: screen.id, files: [...needed].map(({ fileName }) => fileName) };
  });
}
