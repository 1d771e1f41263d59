// Files in and out of the page.

/** Sharp on a projector. */
const PNG_SCALE = 2;
/** In milliseconds. A browser may read a download only once the user has said where it goes. */
const DOWNLOAD_WAITS = 60_000;

export function save(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_WAITS);
}

/** Null if it is not text in that encoding. A byte-order mark overrules `encoding`. */
export function readText(file: Blob, encoding = "utf-8"): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      const text = reader.result;
      resolve(typeof text === "string" && !text.includes("\uFFFD") && !text.includes("\0") ? text : null);
    };
    reader.readAsText(file, encoding);
  });
}

/** Null if the browser cannot make a picture so large. */
export async function asPng(svg: string): Promise<Blob | null> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  const canvas = document.createElement("canvas");
  try {
    await image.decode();
    canvas.width = image.width * PNG_SCALE;
    canvas.height = image.height * PNG_SCALE;
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob(resolve));
  } catch {
    return null;
  }
}

/** Prints a document of the library's, which has escaped all text in it. */
export function print(html: string): void {
  document.querySelector("iframe.printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "printed", srcdoc: html, inert: true });
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
