import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { cross, FILE, press, test } from "./page";

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing serious in ${colorScheme} colours`, async ({ page }) => {
    const audit = async (ready) => {
      await page.locator(ready).first().waitFor();
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    await page.goto(FILE);
    await cross(page, "farmer", "wolf");
    await audit(".cry");
    for (const [button, ready] of [
      ["Make", ".row"],
      ["Edit", ".lead"],
      ["Class", ".classroom"],
      ["Watch", ".picture"],
      ["Puzzles", ".cover"],
    ]) {
      await press(page, button);
      await audit(ready);
    }
  });
}

test("a seed gives the same puzzle in WebAssembly as natively", async () => {
  const { initSync, answer } = await import("../generated/alcuin_wasm.js");
  Object.assign(globalThis, { reportProgress() {} });
  initSync({ module: readFileSync("generated/alcuin_wasm_bg.wasm") });
  const made = JSON.parse(answer(`{"ask": "generate", "seed": 1, "level": 6, "lang": "en"}`)).value;
  expect(made).toBe(readFileSync("../tests/all/data/page-seed-1.toml", "utf8"));
});

test("the file has the licences of its scripts, its font and its crates", async ({ page }) => {
  await page.goto(FILE);
  await press(page, "Puzzles");
  await page.getByRole("dialog").getByText("Licences", { exact: true }).click();
  for (const bundled of ["preact", "SIL OPEN FONT LICENSE", "toml_edit", "WHATWG"])
    await expect(page.locator(".licences")).toContainText(bundled);
});

test("a browser that is too old gets a sentence", async ({ browser }) => {
  const page = await browser.newPage();
  await page.addInitScript(() => delete globalThis.DecompressionStream);
  await page.goto(FILE);
  await expect(page.getByText("a newer browser")).toBeVisible();
});
