import { createHash } from "node:crypto";
import { readFileSync, writeFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

/** Those of the scripts, which Vite finds, with the font's and the crates'. */
function licences(ofScripts: string): string {
  const font = readFileSync("node_modules/@fontsource-variable/fredoka/LICENSE", "utf8");
  const crates = readFileSync("generated/licences.md", "utf8");
  return `${ofScripts}\n## Fredoka (OFL-1.1)\n\n${font}\n${crates}`;
}

/** Puts the script, the styles and the licences into one file, whose policy allows that script and no request. */
function oneFile(): Plugin {
  const read = (name: string): string => readFileSync(`dist/${name}`, "utf8");
  return {
    name: "one-file",
    closeBundle() {
      const script = read("page.js").replace(/<(?=\/script|!--)/gi, "\\x3C");
      const hash = createHash("sha256").update(script).digest("base64");
      const policy = `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; font-src data:`;
      const head = `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n<style>${read("page.css")}</style>`;
      const notices = licences(read("licences.md")).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      const tail = `<pre id="licences" hidden>${notices}</pre>\n<script type="module">${script}</script>\n`;
      const page = readFileSync("shell.html", "utf8").replace("</head>", () => `${head}</head>`);
      ["page.js", "page.css", "licences.md"].forEach((name) => rmSync(`dist/${name}`));
      writeFileSync(
        "dist/alcuin.html",
        page.replace(/<\/body>(?=\s*<\/html>\s*$)/, () => `${tail}</body>`),
      );
    },
  };
}

export default defineConfig({
  define: {
    PACKED_LIBRARY: JSON.stringify(
      gzipSync(readFileSync("generated/alcuin_wasm_bg.wasm"), { level: 9 }).toString("base64"),
    ),
  },
  build: {
    assetsInlineLimit: Infinity,
    chunkSizeWarningLimit: Infinity,
    license: { fileName: "licences.md" },
    rolldownOptions: { input: "src/main.tsx", output: { entryFileNames: "page.js", assetFileNames: "page[extname]" } },
  },
  logLevel: "warn",
  plugins: [oneFile()],
});
