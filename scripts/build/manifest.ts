import type { ManifestOptions } from "vite-plugin-pwa";

const paper = "#f7f2e7";

const icon = (name: string, size: number, purpose: "any" | "maskable") => ({
  src: `icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

const shortcut = (route: string, name: string, shortName: string) => ({
  name,
  short_name: shortName,
  url: `./#/new/${route}`,
  icons: [icon("icon", 192, "any")],
});

// No `id`: it resolves against the origin, so two copies on one host would count as one app.
export const manifest: Partial<ManifestOptions> = {
  name: "Muster",
  short_name: "Muster",
  description: "Character sheets and table records for Tartars & Martyrs, Melee and Traveller psionics.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: paper,
  theme_color: paper,
  categories: ["games", "utilities"],
  icons: [icon("icon", 192, "any"), icon("icon", 512, "any"), icon("maskable", 512, "maskable")],
  shortcuts: [
    shortcut("tartars", "New Tartars & Martyrs game", "Tartars"),
    shortcut("melee", "New Melee warrior", "Melee"),
    shortcut("traveller", "New Traveller character", "Traveller"),
  ],
};
