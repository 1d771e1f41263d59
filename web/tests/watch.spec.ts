import { expect } from "@playwright/test";
import { FILE, link, press, test } from "./page";

const slider = (page) => page.getByRole("slider");
const lit = (page, light) => page.locator(`[data-light=${light}]`);

test("a search is stepped through beside its graph", async ({ page }) => {
  await page.goto(`${FILE}#puzzle=farmer&view=watch`);
  await press(page, "Next");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".frontier .chip")).toHaveText(["11", "13"]);
  await expect(lit(page, "taken")).toHaveAttribute("data-state", "1");
  await expect(lit(page, "waiting")).toHaveCount(2);
  await press(page, "Run");
  await press(page, "Back");
  await expect(page.getByRole("button", { name: "Run" })).toBeVisible();
});

test("the search's settings outlast a reload, but a heuristic stays with its puzzle", async ({ page }) => {
  await page.goto(`${FILE}#puzzle=farmer&view=watch`);
  await page.getByLabel("Search").selectOption("astar");
  await expect(page.locator(".names")).toContainText("everyone, farmer, wolf");
  await page.getByLabel("Heuristic").fill("9 * 羊 + wolf");
  await expect(page.locator(".watch")).toContainText(/Step 1 \/.*h=10.*is not admissible/s);
  await press(page, "Next");
  await expect(page).toHaveURL(/step=2/);
  await page.reload();
  await expect(page.locator(".watch")).toContainText(/Step 2 \/.*is not admissible/s);
  await press(page, "Puzzles");
  await press(page, "Missionaries and cannibals");
  await expect(page.getByLabel("Count by kind")).not.toBeChecked();
  await expect(page.getByLabel("Heuristic")).toHaveValue("");
});

test("what is left out of a list is said, at its own end, and stays lit", async ({ page }) => {
  await page.goto(FILE + link(`travellers = [{ name = "a", count = 10 }]\nboat = { seats = 3 }`, "&view=watch"));
  await expect(page.locator(".loads")).toContainText("75 more");
  const long = `travellers = [{ name = "a", count = 70 }]\nboat = { seats = 2 }\nforbid = [{ when = "a == 1 and from.near or a == 2 and from.far", at = "boat" }]`;
  await page.goto(FILE + link(long, "&view=watch&strategy=dfs&by-kind=1&step=120"));
  await expect(page.locator(".frontier")).toHaveText(/^\(21 more\)/);
  await expect(lit(page, "waiting")).toHaveCount(120);
});

test("each round of iterative deepening begins in the dark", async ({ page }) => {
  await page.goto(`${FILE}#puzzle=farmer&view=watch&strategy=iddfs`);
  let rounds = 0;
  for (let step = 0; step < 12; step += 1) {
    await slider(page).fill(String(step));
    if ((await lit(page, "taken").getAttribute("data-state")) !== "0") continue;
    rounds += 1;
    await expect(lit(page, "closed")).toHaveCount(0);
  }
  expect(rounds).toBeGreaterThan(2);
});

test("a search that is too large has a way on", async ({ page }) => {
  await page.goto(`${FILE}#puzzle=missionaries&n=30&seats=4&view=watch`);
  await press(page, "Count by kind");
  await expect(lit(page, "taken")).toHaveCount(1);
});

test("on a projector each step is in view whole, with the result, the rules and an overview", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${FILE}#puzzle=floors&view=watch`);
  for (let step = 0; step < 46; step += 3) {
    await slider(page).fill(String(step));
    for (const part of [".tried li:last-child", ".frontier", "[data-light=taken]", ".legend", ".result", ".rules"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
  }
  await expect(page.locator(".picture .paper")).not.toHaveCSS("fill", "rgb(255, 255, 255)");
  await press(page, "Overview");
  await expect(page.locator(".picture > svg")).toBeInViewport({ ratio: 0.95 });
});
