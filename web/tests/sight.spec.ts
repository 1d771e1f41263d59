// What matters is in view and uncovered, on the screens that people have.

import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { boat, cross, FILE, press, said, score, test, view } from "./page";

const SCREENS = {
  small: [320, 568],
  phone: [360, 640],
  landscape: [844, 390],
  laptop: [1366, 650],
  projector: [1280, 720],
};
const PUZZLES = readdirSync("../puzzles").map((file) => file.replace(".toml", ""));

/** The text of each match of which the top, the middle or the bottom is off the screen or under something. */
const hidden = (page, selector) =>
  page.locator(selector).evaluateAll((parts) => {
    const shows = (part, height) => {
      const box = part.getBoundingClientRect();
      return part.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height * height));
    };
    const unseen = parts.filter((part) => ![0.15, 0.5, 0.85].every((height) => shows(part, height)));
    return parts.length === 0 ? ["nothing matches"] : unseen.map((part) => part.textContent);
  });
const isInSight = (page, selector, when) =>
  expect.poll(() => hidden(page, selector), { message: when, timeout: 3000 }).toEqual([]);

for (const [name, [width, height]] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use({ viewport: { width, height } });

    test("the message, the helm and those who can be picked are in sight", async ({ page }) => {
      for (const puzzle of PUZZLES) {
        await page.goto(`${FILE}#puzzle=${puzzle}`);
        for (const made of [0, 1, 2]) {
          await expect(score(page)).toContainText(new RegExp(`(Crossings|Trips) ${made}`));
          await isInSight(page, ".said, .helm button, .at-hand .token", `${puzzle} after ${made}`);
          await press(page, "Hint");
          await expect(said(page)).toContainText("At best");
          await isInSight(page, ".said, .helm button", `${puzzle}, hint ${made}`);
          await page.locator(".advised").click();
        }
      }
    });

    test("a refusal covers no one whom it blames, and the focus shows", async ({ page }) => {
      await page.goto(FILE);
      await cross(page, "farmer", "cabbage");
      await isInSight(page, ".said.trouble, .blamed, .cry", "refusal");
      await press(page, "Hint");
      await expect(boat(page).last()).toContainText("goat");
      for (let tabs = 0; tabs < 5; tabs += 1) {
        await page.keyboard.press("Shift+Tab");
        await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
        await isInSight(page, ":focus", "focus");
      }
    });

    test("no view scrolls sideways, in either language", async ({ page }) => {
      await page.goto(`${FILE}#puzzle=couples&strategy=astar`);
      for (const names of [
        ["Play", "Make", "Edit", "Watch", "Class"],
        ["玩一玩", "出题", "改一改", "看搜索", "课堂"],
      ]) {
        for (const [at, ready] of [".token", ".row", ".lead", ".picture", ".classroom"].entries()) {
          await view(page, names[at]);
          await page.locator(ready).first().waitFor();
          const spill = (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className);
          expect(await page.locator("html, .view, .make").evaluateAll(spill), names[at]).toEqual([]);
        }
        await press(page, /中文|English/);
      }
    });
  });
}
