import { setUpReferee } from "./flows/referee";
import { expect, expectAccessible, install, test } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";

const qrOf = (page) => page.getByRole("img", { name: "QR code to scan" });
const pick = (page, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "photo.png", mimeType: "image/png", buffer });

async function openSend(page) {
  await button(page, "More").click();
  await button(page.getByRole("dialog"), "Send").click();
}

async function accept(page, outcome) {
  await button(page, "Import").click();
  await expect(page.getByText(outcome)).toBeVisible();
  await page.getByRole("link", { name: "Open the record" }).click();
}

/** Puts a picture, askew, on a 12-megapixel canvas. It is both the photo returned and what the camera sees. */
async function photograph(page, picture) {
  const photo = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const canvas = Object.assign(document.createElement("canvas"), { width: 4032, height: 3024 });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#765";
    pen.fillRect(0, 0, 4032, 3024);
    pen.rotate(0.2);
    pen.drawImage(bitmap, 1500, 200, 1800, 1800);
    navigator.mediaDevices.getUserMedia = async () => {
      window.camera = canvas.captureStream();
      // A canvas gives a frame only when it is drawn on.
      const frames = setInterval(
        () => (window.camera.active ? pen.fillRect(0, 0, 1, 1) : clearInterval(frames)),
        500,
      );
      return window.camera;
    };
    return canvas.toDataURL("image/jpeg").split(",")[1];
  }, picture.toString("base64"));
  return Buffer.from(photo, "base64");
}

test("a warrior crosses between offline profiles as a picture, and a later copy updates him", async ({
  page: player,
  profile,
  server,
}) => {
  const referee = await profile.launch();
  await install(player);
  await install(referee);
  await server.stop();
  await player.emulateMedia({ colorScheme: "dark" });
  async function send() {
    await openSend(player);
    const picture = await qrOf(player).screenshot();
    await expectAccessible(player);
    await button(player, "Close").click();
    await referee.goto("./#/receive");
    return photograph(referee, picture);
  }

  await startRecord(player, "melee", "Kleon");
  const photo = await send();
  await pick(referee, Buffer.from("not a picture"));
  await expect(referee.getByRole("alert")).toContainText("not a picture");
  await pick(referee, await referee.screenshot());
  await expect(referee.getByRole("alert")).toContainText("No QR code");
  await expectAccessible(referee);
  await pick(referee, photo);
  await accept(referee, "Added 1 record.");
  await expect(nameBox(referee)).toHaveValue("Kleon");

  await nameBox(player).fill("Kleon the Lame");
  await saved(player);
  await send();
  await button(referee, "Scan").click();
  await accept(referee, "Updated 1 record.");
  expect(await referee.evaluate(() => window.camera.active)).toBe(false);
  await expect(nameBox(referee)).toHaveValue("Kleon the Lame");
  await referee.goto("./#/");
  await expect(referee.getByRole("link", { name: /Kleon/ })).toHaveCount(1);
});

test("a hidden warrior leaves only by choice, and his view arrives as a card", async ({ page, profile }) => {
  await setUpReferee(page, "seven green herons");
  await button(page, "New").click();
  await page.getByRole("link", { name: /^New Melee warrior/ }).click();
  await nameBox(page).fill("Zanzibar");
  await saved(page);
  await openSend(page);
  await page.getByRole("radio", { name: "Whole record" }).check();
  await expect(button(page, "Send it unencrypted")).toBeVisible();
  await expect(qrOf(page)).toBeHidden();
  await button(page, "Send it unencrypted").click();
  await expect(qrOf(page)).toBeVisible();

  await page.getByRole("radio", { name: "Player’s view" }).check();
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).uncheck();
  await button(page, "Send this view").click();
  await page.getByRole("radio", { name: "Link" }).check();
  const box = page.getByLabel("Link to send");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Copy").click();
  const link = await box.inputValue();
  expect(await box.evaluate((area) => area.selectionEnd - area.selectionStart)).toBe(link.length);
  await expectAccessible(page);

  const player = await profile.launch();
  await player.goto(link);
  await expect(player).toHaveURL(/#\/receive$/);
  await accept(player, "Added 1 record.");
  await expect(player.getByText("Unhurt")).toBeVisible();
  await expect(player.locator("body")).not.toContainText(/Zanzibar|12 of 12/);
  await expectAccessible(player);

  await button(player, "More").click();
  await button(player.getByRole("dialog"), "Print").click();
  await expect(player.locator(".paper").getByText("Unhurt")).toBeAttached();

  // As on plain HTTP.
  await player.evaluate(() => Object.defineProperty(navigator, "mediaDevices", { value: undefined }));
  await player.goto("./#/receive");
  await expect(player.getByText("only to HTTPS pages")).toBeVisible();
  await player.getByLabel("Code or link").fill(`Look: ${link.slice(0, -20)}`);
  await button(player, "Read the code").click();
  await expect(player.getByRole("alert")).toContainText("damaged or cut short");
});

test("a record too large for a QR code offers the file", async ({ page }) => {
  await startRecord(page, "melee", "Kleon");
  const notes = Array.from({ length: 400 }, (_, at) => (at ** 5).toString(36)).join(" ");
  await page.getByRole("heading", { name: "Notes" }).click();
  await page.getByRole("textbox", { name: "Notes" }).fill(notes);
  await openSend(page);
  await expect(page.getByText("too large for a QR code")).toBeVisible();
  await button(page, "Send as a file").click();
  await expect(page.getByRole("dialog", { name: /^Export/ })).toBeVisible();
});
