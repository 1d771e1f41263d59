import { expect } from "@playwright/test";
import { editor, FILE, link, press, saved, test, verdict, write } from "./page";

const MINE = `title = "我的 🐐"\ntravellers = ["甲", "goat"]\nboat = { seats = 2 }\nforbid = ["goat and not 甲"]`;

test("a typo is underlined, and mending it brings the verdict back", async ({ page }) => {
  await page.goto(`${FILE}#view=edit`);
  await write(page, MINE.replace(`"goat and not 甲"]`, ""));
  await page.keyboard.type(`"gaot"]`);
  await expect(page.locator(".cm-lintRange-error")).toHaveText("gaot");
  await expect(verdict(page)).toContainText("`goat`");
  await write(page, MINE);
  await expect(verdict(page)).toContainText("Solved in 1 crossing");
  await expect(page.locator(".findings")).toContainText("smallest boat that works has 2 seats");
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
});

test("work survives a reload, another puzzle and a new one", async ({ page }) => {
  await page.goto(`${FILE}#view=edit`);
  await write(page, MINE);
  await page.reload();
  await expect(editor(page)).toContainText("我的");
  await press(page, "Puzzles");
  await press(page, "The jealous husbands");
  await page.getByRole("spinbutton").first().fill("4");
  await page.keyboard.press("Enter");
  await expect(editor(page)).toContainText("value = 4");
  await expect(verdict(page)).toContainText("Impossible");
  await press(page, "Puzzles");
  await press(page, "Level 2");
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

for (const clear of [["ControlOrMeta+a", "Delete"], ["ControlOrMeta+a"]]) {
  test(`a puzzle that is typed over after ${clear} is kept, in another tab too`, async ({ page, context }) => {
    for (const [tab, title] of [
      [page, "Monday"],
      [await context.newPage(), "Tuesday"],
      [page, "Wednesday"],
    ]) {
      await tab.goto(FILE);
      await press(tab, "Edit");
      for (const key of clear) await editor(tab).press(key);
      await tab.keyboard.type(`title = '${title}'\ntravellers = [`);
      await expect(tab.getByRole("heading", { level: 1 })).toHaveText(title);
    }
    await press(page, "Puzzles");
    await expect(page.locator("li:has(.remove)")).toHaveText([/Wednesday/, /Tuesday/, /Monday/]);
  });
}

test("a puzzle is downloaded under its title, opened again and copied", async ({ page }) => {
  await page.goto(`${FILE}#puzzle=couples&view=edit`);
  await page.getByRole("spinbutton").first().fill("2");
  const file = await saved(page, page.getByRole("button", { name: "Download" }));
  expect(file.name).toBe("The jealous husbands.toml");
  await press(page, "Blank puzzle");
  await expect(editor(page)).toContainText("travellers = []");
  const buffer = Buffer.from(`\uFEFF${file.bytes}`.replaceAll("\n", "\r\n"), "utf16le");
  await page.locator("[type=file]").setInputFiles({ name: file.name, mimeType: "text/plain", buffer });
  await expect(verdict(page)).toContainText("Solved in 5");
  await press(page, "Make a copy");
  await press(page, "Puzzles");
  await expect(page.locator("li:has(.remove)")).toHaveText([/jealous/, /jealous/]);
});

test("a mistake far down has its line, its mark and a way there", async ({ page }) => {
  await page.goto(FILE + link(`${"\n".repeat(200)}${MINE.replace("goat and", "gaot and")}`, "&view=edit"));
  await expect(page.locator(".cm-lint-marker-error")).toBeInViewport();
  await page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
  await press(page, "Line 204");
  await expect(page.locator(".cm-lintRange-error")).toBeInViewport();
  await expect(editor(page)).toBeFocused();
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
    ["Edit", ".side .card:last-child"],
    ["Make", ".side .card:last-child"],
    ["Watch", ".picture"],
  ]) {
    await press(page, view);
    await expect(page.locator(part)).toContainText("<img src=x");
    await expect(page.locator("img[src]")).toHaveCount(0);
  }
});
