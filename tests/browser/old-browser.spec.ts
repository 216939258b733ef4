import { oldestBrowsers } from "../../scripts/build/browsers";
import { expect, test } from "./support/fixtures";
import { nameBox, startRecord } from "./support/sheet";

test.use({ serviceWorkers: "block" });

test("an old browser is told the minimum, and its records are left alone", async ({
  page,
  context,
  problems,
}) => {
  await startRecord(page, "melee", "Kleon");
  await expect(page.getByText("too old")).toHaveCount(0);
  // The error of a script that does not parse has no stack.
  problems.allow(/^Page error: $/);

  const lacksBuiltIn = (tab) => tab.addInitScript(() => delete Array.prototype.toSorted);
  const cannotParse = (tab) =>
    tab.route("**/assets/*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "/(?<~a)/" }),
    );
  for (const age of [lacksBuiltIn, cannotParse]) {
    const tab = await context.newPage();
    await age(tab);
    await tab.goto(page.url());
    await expect(tab.getByRole("alert")).toContainText(oldestBrowsers);
    await expect(tab.getByText(/damaged/i)).toHaveCount(0);
    await expect(nameBox(tab)).toHaveCount(0);
  }
  await page.reload();
  await expect(nameBox(page)).toHaveValue("Kleon");
});
