import { expect } from "@playwright/test";
import { boat, cross, FARMER, FILE, link, play, press, said, score, test } from "./page";

test("farmer is won by clicking, with the boat in motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(FILE);
  await play(page, FARMER);
  await expect(said(page)).toHaveText("Everyone has arrived! A best plan!");
});

test("family is picked and won on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(FILE);
  await press(page, "Puzzles");
  await press(page, "The family, the officer");
  await expect(page.getByRole("button", { name: "Row to the right" })).toBeInViewport({ ratio: 1 });
  await play(
    page,
    "officer thief; officer; officer son; officer thief; father son; father; father mother; mother; officer thief; father",
  );
  await play(page, "father mother; mother; mother daughter; officer thief; officer daughter; officer; officer thief");
  await expect(said(page)).toHaveText("Everyone has arrived! A best plan!");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("bridge is won by keyboard alone", async ({ page }) => {
  const enter = async (name) => {
    const target = page.getByRole("button", { name });
    while (!(await target.evaluate((button) => button === document.activeElement))) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  await page.goto(`${FILE}#puzzle=bridge`);
  for (const [done, load] of [[1, 2], [1], [3, 4], [2], [1, 2]].entries()) {
    for (const walker of load) {
      await enter(`walker ${walker}`);
      await expect(boat(page).filter({ hasText: `walker ${walker}` })).toBeFocused();
    }
    await enter("Walk to");
    await expect(score(page)).toContainText(`Crossings ${done + 1}`);
  }
  await expect(score(page)).toContainText("Time 17 best 17");
  await expect(said(page)).toContainText("A best plan!");
});

test("an illegal crossing shows who would harm whom, and is not made", async ({ page }) => {
  await page.goto(FILE);
  await cross(page, "farmer", "cabbage");
  await expect(said(page)).toContainText("the wolf would eat the goat");
  await expect(page.locator(".blamed .name")).toHaveText(["wolf", "goat"]);
  await expect(score(page)).toContainText("Crossings 0");
  await press(page, "goat");
  await expect(said(page)).toHaveText("3 are aboard, but the boat holds 2.");
});

test("a hint starts from where the player is, and undo goes back", async ({ page }) => {
  await page.goto(`${FILE}#puzzle=toys`);
  await cross(page, "robot", "pig");
  await press(page, "Hint");
  await expect(said(page)).toContainText("no way on from here");
  await press(page, "Undo");
  await cross(page, "robot", "cowboy");
  await press(page, "Hint");
  await expect(said(page)).toContainText("to the near side. At best, you can end on 60.");
  await expect(boat(page)).toHaveCount(1);
  await press(page, "Show me");
  await expect(said(page)).toContainText("A best plan!");
  await press(page, "Restart");
  await expect(score(page)).toContainText("Time 0");
});

test("hints keep to the known schedule on a long bridge, and the focus stays in the game", async ({ page }) => {
  await page.goto(FILE + link(`travellers = [{ name = "w", count = 100, time = "i" }]\nboat = { seats = 2 }`));
  for (const done of [1, 2, 3]) {
    await press(page, "Hint");
    await expect(said(page)).toContainText("At best");
    await page.getByRole("button", { name: "Row to" }).dblclick({ delay: 0 });
    await expect(score(page)).toContainText(`Crossings ${done}`);
  }
  await page.goto(`${FILE}#puzzle=whirlpool`);
  await press(page, "walker");
  await page.getByRole("button", { name: "Row to the far" }).press("Enter");
  await expect(score(page)).toContainText("Crossings 1");
  await expect(page.locator(".routes :focus")).toHaveCount(1);
});

test("a link sets params, and a crowd is shown as counts", async ({ page }) => {
  await page.goto(`${FILE}#puzzle=couples&n=37&seats=4`);
  await expect(score(page)).toContainText("best 71");
  await page.getByRole("spinbutton").first().fill("10000");
  await page.keyboard.press("Enter");
  await expect(score(page)).toContainText("best 19997");
  await expect(page.locator(".token")).toHaveCount(8);
  await expect(page).toHaveURL(/n=10000/);
});

test("a search can be cancelled, and the game goes on meanwhile", async ({ page }) => {
  const endless = `travellers = [{ name = "h", count = 4 }, { name = "w", count = 4 }]
    boat = { seats = 2 }
    forbid = ["w[i] and h and not h[i]"]
    counters = [{ name = "c", next = "c + 1", max = 1e15 }]`;
  await page.goto(FILE + link(endless));
  await expect(score(page)).toContainText(/Searching… [\d,]+ states/);
  await cross(page, "h 1", "w 1");
  await press(page, "Cancel");
  await expect(score(page)).toContainText(/Crossings 1.*cancelled/);
  await page.goto(`${FILE}#puzzle=farmer`);
  await expect(score(page)).toContainText("best 7");
});

test("a win is kept, takes no more taps, and leads to the next puzzle", async ({ page }) => {
  await page.goto(FILE);
  await play(page, FARMER);
  await expect(said(page)).toContainText("A best plan!");
  await page.getByRole("button", { name: "goat" }).click();
  await press(page, "Next puzzle");
  await expect(page.getByRole("heading", { level: 1 })).not.toContainText("cabbage");
  await expect(score(page)).toContainText(" 0");
  await page.goto(`${FILE}#puzzle=skyscraper`);
  await press(page, "Show me");
  await expect(said(page)).toContainText("A best plan!");
  await page.locator(".token").first().click();
  await press(page, "Puzzles");
  await expect(boat(page)).toHaveCount(0);
  // What was only shown is no win.
  await expect(page.locator(".cover:has(.medal)")).toHaveText([/cabbage.*★/]);
  await press(page, "Level 1");
  await expect(page).toHaveURL(/toml=/);
});

test("a game outlasts a reload and Back", async ({ page }) => {
  await page.goto(FILE);
  await play(page, "farmer goat; farmer");
  await expect(score(page)).toContainText("Crossings 2");
  await page.reload();
  await expect(score(page)).toContainText("Crossings 2");
  await press(page, "Puzzles");
  await press(page, "The jealous husbands");
  await expect(score(page)).toContainText("Crossings 0");
  await page.goBack();
  await expect(score(page)).toContainText("Crossings 2");
});

test("Show me asks before it takes crossings back, and Stop makes no more", async ({ page }) => {
  await page.goto(`${FILE}#puzzle=toys`);
  await cross(page, "robot", "pig");
  page.once("dialog", (question) => question.dismiss());
  await press(page, "Show me");
  await expect(said(page)).toContainText("no way on");
  await expect(score(page)).toContainText("Crossings 1");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  page.once("dialog", (question) => question.accept());
  await press(page, "Show me");
  await expect(boat(page)).toHaveCount(2);
  await press(page, "Stop");
  await page.clock.runFor(5000);
  await boat(page).first().click();
  await expect(boat(page)).toHaveCount(1);
  await expect(score(page)).toContainText("Crossings 0");
});

test("a showing that waits for the boat can be stopped, and spoils no win", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await page.goto(FILE);
  await press(page, "Hint");
  await expect(boat(page)).toHaveCount(2);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const name of ["Row to", "Show me", "Stop"]) await press(page, name);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.resume();
  await expect(score(page)).toContainText("Crossings 1");
  await play(page, FARMER.replace("farmer goat; ", ""));
  await expect(said(page)).toContainText("A best plan!");
  await press(page, "Puzzles");
  await expect(page.locator(".cover .medal")).toHaveText(["★"]);
});

test("a double tap boards one, and no one else moves", async ({ page }) => {
  await page.goto(`${FILE}#puzzle=family`);
  const [first, second] = [0, 1].map((at) => page.locator(".land .token").nth(at));
  const place = await second.boundingBox();
  await first.dblclick({ delay: 80 });
  await expect(boat(page)).toHaveCount(1);
  await page.mouse.move(0, 0);
  await expect.poll(() => first.boundingBox()).toEqual(place);
});

test("a lift has its top floor on top, and every goal is marked", async ({ page }) => {
  await page.goto(`${FILE}#puzzle=floors`);
  const top = async (name) => (await page.getByRole("group", { name }).boundingBox()).y;
  expect(await top("floor 4, goal")).toBeLessThan(await top("floor 1"));
  await page.goto(FILE + link(`travellers = ["a", { name = "b", goal = "any" }]\nboat = { seats = 2, goal = "near" }`));
  await expect(page.locator(".token .fact")).toHaveText(["far bank", "anywhere"]);
  await expect(page.locator(".hull")).toContainText("goal near bank");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page speaks Chinese until it is switched", async ({ page }) => {
    await page.goto(FILE);
    await press(page, "农夫");
    await expect(said(page)).toHaveText("船上：农夫。");
    await press(page, "English");
    await expect(said(page)).toHaveText("Aboard: the farmer.");
  });
});
