import { expect } from "@playwright/test";
import { FILE, press, said, saved, score, test } from "./page";

const button = (page, group, name) => page.getByRole("group", { name: group }).getByRole("button", { name });
const hand = (page, buffer) =>
  page.locator("[accept^='.csv']").setInputFiles({ name: "3b.csv", mimeType: "text/csv", buffer });

test("an answer is replayed to its first mistake", async ({ page }) => {
  await page.goto(`${FILE}#view=classroom`);
  await page
    .getByLabel("Paste or type")
    .fill(
      "1. The farmer takes the goat across.\n2. The farmer returns.\n3. The farmer takes the wolf across.\n4. The farmer returns alone.",
    );
  await press(page, "Replay");
  await expect(page.locator(".blamed .name")).toHaveText(["wolf", "goat"]);
  await expect(score(page)).toContainText("Crossings 3");
  await expect(said(page)).toContainText("the wolf would eat the goat");
});

test("a set is made, printed, kept, and marked", async ({ page }) => {
  await page.goto(`${FILE}#view=classroom`);
  await page.getByLabel("Students").fill("3");
  await press(page, "Make a new set");
  await expect(page.getByLabel("Puzzles to set")).not.toHaveValue("");
  await page.reload();
  await button(page, "Worksheets", "Print").click();
  await expect(page.frameLocator(".printed").locator(".page")).toHaveCount(3);
  const key = await saved(page, button(page, "Key", "Download"));
  expect(String(key.bytes).match(/<table/g)).toHaveLength(3);

  const set = await saved(page, page.getByRole("button", { name: "Save the set" }));
  const [first, second] = String(set.bytes)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  await hand(
    page,
    Buffer.from(`name;puzzle;answer\n<b>Ann;${first.id};${first.answer}\n=Bo;${second.id};impossible\n`),
  );
  await expect(page.locator("tbody tr")).toHaveText([/<b>Ann.*✓/, /=Bo.*✗/]);
  const marks = await saved(page, page.getByRole("button", { name: "Save the marks" }));
  expect(String(marks.bytes)).toMatch(/^\uFEFFname,.*solved,1.*'=Bo,.*wrongly_impossible,0/s);
});

test("a CSV in another encoding is refused until that is chosen", async ({ page }) => {
  await page.goto(`${FILE}#view=classroom`);
  // 答案, 无解 in GBK.
  await hand(page, Buffer.from("b4f0b0b80acedebde20a", "hex"));
  await expect(page.getByText("not CSV in this encoding")).toBeVisible();
  await page.getByLabel("Encoding").selectOption("GBK");
  await expect(page.locator("tbody tr")).toHaveText([/✗/]);
});

test("each picture is saved as SVG and as PNG", async ({ page }) => {
  await page.goto(`${FILE}#view=classroom`);
  for (const subject of ["The start", "A best plan", "The state graph"]) {
    const svg = await saved(page, button(page, subject, "SVG"));
    const png = await saved(page, button(page, subject, "PNG"));
    expect(png.bytes.readUInt32BE(16)).toBe(2 * Number(String(svg.bytes).match(/width="(\d+)"/)[1]));
  }
});
