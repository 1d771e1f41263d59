import { expect } from "@playwright/test";
import { FILE, link, press, test } from "./page";

const editor = (page) => page.getByRole("textbox", { name: "TOML" });
const verdict = (page) => page.locator(".verdict");
const MINE = `title = "我的 🐐"\ntravellers = ["甲", "goat"]\nboat = { seats = 2 }\nforbid = ["goat and not 甲"]`;

async function write(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

test("a typo is underlined, and mending it brings the verdict back", async ({ page }) => {
  await page.goto(`${FILE}#view=edit`);
  await write(page, MINE.replace(`"goat and not 甲"]`, ""));
  await page.keyboard.type(`"gaot"]`);
  await expect(page.locator(".cm-lintRange-error")).toHaveText("gaot");
  await expect(verdict(page)).toContainText("`goat`");
  await write(page, MINE);
  await expect(verdict(page)).toContainText(/Solved in 1 crossing.*smallest boat that works has 2 seats/);
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
});

test("work survives a reload, another puzzle and a new one", async ({ page }) => {
  await page.goto(`${FILE}#view=edit`);
  await write(page, MINE);
  await page.reload();
  await expect(editor(page)).toContainText("我的");
  await press(page, "Puzzles");
  await press(page, "The jealous husbands");
  await page.getByLabel("n", { exact: true }).fill("4");
  await page.keyboard.press("Enter");
  await expect(editor(page)).toContainText("value = 4");
  await expect(verdict(page)).toContainText(/Impossible.*What makes it impossible: rule 1/);
  await press(page, "New puzzle");
  await expect(verdict(page)).toContainText("Solved");
  await press(page, "Puzzles");
  await press(page, "我的");
  await expect(editor(page)).toContainText("goat and not 甲");
});

test("undo outlasts a look at another view", async ({ page }) => {
  await page.goto(`${FILE}#view=edit`);
  await write(page, "oops");
  await press(page, "Play");
  await press(page, "Open the editor");
  await editor(page).press("ControlOrMeta+z");
  await expect(verdict(page)).toContainText("Solved in 7");
});

test("two tabs that change one puzzle keep both versions", async ({ page, context }) => {
  await page.goto(`${FILE}#view=edit`);
  await write(page, MINE);
  const other = await context.newPage();
  await other.goto(FILE);
  await press(other, "Edit");
  await write(other, MINE.replace("我的", "second"));
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("second");
  await write(page, MINE.replace("我的", "first"));
  await press(page, "Puzzles");
  await expect(page.locator("li:has(.remove)")).toContainText(["first", "second"]);
});

test("a shared link opens the same puzzle in another browser", async ({ page, browser }) => {
  await page.goto(`${FILE}#view=edit`);
  await write(page, MINE);
  await press(page, "Share");
  await expect(page.locator(".notice")).toContainText("holds the whole puzzle");
  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(editor(other).locator(".cm-line")).toHaveText(MINE.split("\n"));
});

test("a link of format 1 opens, and a damaged or newer one says so", async ({ page }) => {
  await page.goto(
    `${FILE}#v=1&toml=H4sIAAAAAAACAyvJLMlJVbBVUHrWMfH5rBaFD_MnTFDiKilKLEvNyUktKgZKRSslKsVyJeUnlgA51QrFqYklIGFDhVoAoAXjpj0AAAA`,
  );
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("我的 🐐");
  for (const [hash, notice] of [
    [link(MINE).slice(0, -6), "cut short"],
    ["#v=2&toml=x", "newer version"],
    ["#puzzle=farmr", "`farmr`"],
    [link(" ".repeat(17e6)), "damaged"],
  ]) {
    await page.goto(FILE + hash);
    await expect(page.locator(".notice")).toContainText(notice);
  }
});

// These keys and values are what a released page stored. They never change.
test("a draft of format 1 opens, and is listed", async ({ page }) => {
  await page.addInitScript(() => {
    const text = `title = "我的 🐐"\ntravellers = ["a"]\nboat = { seats = 1 }`;
    localStorage.setItem("alcuin.1.draft.1798761600000.k3x9q2m7ab", text);
    localStorage.setItem("alcuin.1.last", "1798761600000.k3x9q2m7ab");
  });
  await page.goto(FILE);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("我的 🐐");
  await press(page, "Puzzles");
  await expect(page.locator("li:has(.remove)")).toContainText(["我的"]);
});

test("markup from a link stays text", async ({ page }) => {
  const markup = `'</text></svg><img src=x onerror=alert(1)>'`;
  const toml = `title = ${markup}\nstory = ${markup}\nplaces = [${markup}, "b"]\nboat = { seats = 1 }
    travellers = [{ name = "a", label = ${markup}, icon = ${markup} }]`;
  await page.goto(FILE + link(toml));
  for (const [view, part] of [
    ["Play", ".token"],
    ["Edit", ".study .card:last-child"],
    ["Watch", ".picture"],
  ]) {
    await press(page, view);
    await expect(page.locator(part)).toContainText("<img src=x");
    await expect(page.locator("img[src]")).toHaveCount(0);
  }
});
