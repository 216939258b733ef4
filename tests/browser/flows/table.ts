import { type BrowserContext, expect, type Page } from "@playwright/test";
import { button } from "../support/sheet";

export const textbox = (scope, name: string) => scope.getByRole("textbox", { name, exact: true });
export const headerSays = (page: Page, text: string | RegExp) =>
  expect(page.getByRole("banner")).toContainText(text, { timeout: 20_000 });

/** Stands between a phone and the relay. It keeps every frame, and can drop the link or lose what arrives. */
export async function tapRelay(context: BrowserContext) {
  const open = new Set<{ close: () => Promise<void> }>();
  const wire = {
    frames: [] as Buffer[],
    down: false,
    losing: false,
    async drop() {
      wire.down = true;
      await Promise.all([...open].map((socket) => socket.close()));
      open.clear();
    },
  };
  await context.routeWebSocket(/\/relay\?/, (phone) => {
    if (wire.down) return phone.close();
    const relay = phone.connectToServer();
    open.add(phone).add(relay);
    wire.frames.push(Buffer.from(phone.url()));
    phone.onMessage((frame) => {
      wire.frames.push(Buffer.from(frame));
      relay.send(frame);
    });
    relay.onMessage((frame) => {
      wire.frames.push(Buffer.from(frame));
      if (!wire.losing) phone.send(frame);
    });
  });
  return wire;
}

/** Opens Invite from a record's menu, and gives its dialog. */
export async function openInvite(host: Page) {
  await button(host, "More").click();
  await button(host.getByRole("dialog"), "Invite").click();
  return host.getByRole("dialog", { name: "Invite" });
}

/** Leaves a player at the chooser with her name typed. Resolves to the invitation, which is none of `used`. */
export async function acceptInvitation(host: Page, player: Page, name: string, used: string[] = []) {
  const box = textbox(host, "Invitation");
  await expect.poll(async () => used.includes(await box.inputValue())).toBe(false);
  const link = await box.inputValue();
  await player.goto(link);
  await button(player, "Join").click();
  await textbox(player, "Your name").fill(name);
  return link;
}

export async function bringFromLibrary(player: Page, character: string) {
  await button(player, "Pick from your library").click();
  await player.getByRole("dialog").getByRole("button", { name: character }).click();
}

export async function bringAsCode(player: Page, code: string) {
  const refusal = player.getByText("damaged or cut short").first();
  for (const text of [code.slice(0, -9), code]) {
    await textbox(player, "Or paste its share code").fill(text);
    await button(player, "Bring this character").click();
    await expect(refusal).toBeVisible({ visible: text !== code });
  }
}

/** With Invite open. */
export async function giveFigure(host: Page, player: string, figure: string) {
  const row = host.getByRole("listitem").filter({ has: host.locator("summary", { hasText: player }) });
  await row.locator("summary").click();
  await row.getByLabel(`Plays ${figure}`).click();
}

/** In a fight's set-up, puts a stored warrior on the second side, out of the players' sight. */
export async function addUnrevealed(host: Page, name: string) {
  const dialog = host.getByRole("dialog");
  await button(host, "From the library").nth(1).click();
  await dialog.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  await button(dialog, "Close").click();
  await host.locator(".fight-figure", { hasText: name }).click();
  await dialog.getByLabel("Revealed to the players").uncheck();
  await button(dialog, "Close").click();
}
