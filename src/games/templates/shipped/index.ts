import { type Template, templateSchema } from "../../../rules/templates/template";

function shipped(route: string, title: string, file: () => Promise<{ default: unknown }>) {
  let template: Template | undefined;
  async function load() {
    const { default: json } = await file();
    template ??= templateSchema.parse(json);
    return template;
  }
  return { route, title, load };
}

/** The templates that come with Muster. Each one's route is also the id of its kind. */
export const SHIPPED = [
  shipped("ice-war", "Ice War", () => import("./ice-war.json")),
  shipped("aircraft", "Aircraft", () => import("./aircraft.json")),
  shipped("fleets", "War in Europe’s fleets", () => import("./fleets.json")),
  shipped("army", "Napoleonic army", () => import("./army.json")),
  shipped("olympica", "Olympica", () => import("./olympica.json")),
  shipped("officer", "Starships & Spacemen officer", () => import("./officer.json")),
];

export function loadShipped(route: string) {
  const found = SHIPPED.find((each) => each.route === route);
  if (!found) throw new Error(`Muster has no template called ${route}.`);
  return found.load();
}
