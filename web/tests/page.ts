import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";

export const FILE = new URL("../dist/alcuin.html", import.meta.url).href;
export const link = (toml, more = "") => `#v=1&toml=${gzipSync(toml).toString("base64url")}${more}`;

/** Every test also checks that no request leaves the page, and that nothing goes wrong in it. */
export const test = base.extend({
  page: async ({ page, context }, use) => {
    const faults = [];
    context.on(
      "request",
      (request) => /^(blob|data):/.test(request.url()) || request.isNavigationRequest() || faults.push(request.url()),
    );
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const press = (page, name) => page.getByRole("button", { name }).first().click();
export const view = (page, name) => page.getByRole("navigation").getByRole("button", { name }).click();
export const said = (page) => page.locator(".said[role=status]");
export const score = (page) => page.locator(".scores");
export const editor = (page) => page.getByRole("textbox", { name: "TOML" });
export const verdict = (page) => page.locator(".verdict");
export const FARMER = "farmer goat; farmer; farmer wolf; farmer goat; farmer cabbage; farmer; farmer goat";

export async function write(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** The file that pressing `button` saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Serves the page as a host would, and gives its address. */
export async function hosted(context) {
  await context.route("https://host.test/", (route) => route.fulfill({ path: new URL(FILE).pathname }));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  return "https://host.test/";
}

export const boat = (page) => page.getByRole("group", { name: /^(Boat|Torch|Lift)$/ }).getByRole("button");

export async function cross(page, ...names) {
  for (const [aboard, name] of names.entries()) {
    await expect(boat(page)).toHaveCount(aboard);
    await page
      .locator(".land [tabindex='0']")
      .and(page.getByRole("button", { name: new RegExp(`^${name}`) }))
      .first()
      .click();
  }
  await expect(boat(page)).toHaveCount(names.length);
  await press(page, /^(Row|Walk|Go) to/);
}

export async function play(page, loads) {
  for (const load of loads.split("; ")) await cross(page, ...load.split(" "));
}
