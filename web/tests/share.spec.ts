import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { FILE, hosted, press, saved, score, test, write } from "./page";

const pairs = (page) => page.getByRole("spinbutton").first();
const copied = async (page) => {
  await press(page, "Share");
  await expect(page.locator(".notice")).toContainText("The link is copied");
  return page.evaluate(() => navigator.clipboard.readText());
};

test("a link has what was just typed, and opens on the game", async ({ page, context }) => {
  const host = await hosted(context);
  await page.goto(`${host}#puzzle=couples&view=edit`);
  await pairs(page).fill("2");
  expect(await copied(page)).toBe(`${host}#puzzle=couples&n=2`);
  await press(page, "Watch");
  await page.getByLabel("Search").selectOption("dfs");
  await press(page, "Next");
  expect(await copied(page)).toBe(`${host}#puzzle=couples&n=2&view=watch&strategy=dfs&step=2`);
});

test("a refused value leaves its field, and is not shared", async ({ page, context }) => {
  await page.goto(`${await hosted(context)}#puzzle=couples`);
  await pairs(page).fill("-1");
  await press(page, "Share");
  await expect(pairs(page)).toHaveValue("3");
  await expect(page.locator(".notice")).toContainText("n = -1");
});

test("from disk, the page is shared as a file with the puzzle inside", async ({ page }, { outputDir }) => {
  await page.goto(`${FILE}#view=edit`);
  await write(page, `title = "我的 </script>"\ntravellers = ["a", "b", "c"]\nboat = { seats = 2 }`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("我的");
  const file = await saved(page, page.getByRole("button", { name: "Share" }));
  await write(page, "travellers = 'another draft'");
  writeFileSync(`${outputDir}.html`, file.bytes);
  await page.goto(pathToFileURL(`${outputDir}.html`).href);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("我的 </script>");
  await expect(score(page)).toContainText("best 3");
});
