// Reads PDFs back with Poppler and qpdf.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { scratchFolder } from "./folder.js";
import { lacks, run } from "./programs.js";

export const LACKS_PDF_TOOLS = lacks("qpdf") || lacks("pdftotext");

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const WORD = /<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<\/word>/g;

/** A well-formed PDF's pages, each with its size, its text and the box of each word. */
export function readPdf(bytes: Uint8Array) {
  const path = join(scratchFolder(), "read.pdf");
  writeFileSync(path, bytes);
  expect(run("qpdf", ["--check", path])).toMatchObject({ status: 0, stderr: "" });
  const texts = run("pdftotext", ["-raw", path, "-"]).stdout.split("\f");
  const pages = run("pdftotext", ["-bbox", path, "-"])
    .stdout.split("<page ")
    .slice(1)
    .map((page, index) => {
      const [width, height] = page.match(/[\d.]+/g).map(Number);
      const words = Array.from(page.matchAll(WORD), ([, left, top, right, bottom, text]) => ({
        left: Number(left),
        top: Number(top),
        right: Number(right),
        bottom: Number(bottom),
        text: text.replace(/&(\w+);/g, (_, name) => ENTITIES[name]),
      }));
      return { width, height, words, text: texts[index].replace(/\s+/g, " ") };
    });
  const fonts = run("pdffonts", [path]).stdout.trim().split("\n").slice(2);
  return { path, pages, fonts };
}

/** The distance, in points, from each edge of a page to its nearest ink. */
export function blankEdges(path: string, page: number) {
  const { stdout } = run("pdftoppm", ["-gray", "-r", "72", "-f", page, "-l", page, path], {
    encoding: "buffer",
  });
  const [width, height] = stdout.toString("latin1", 2, 20).trim().split(/\s+/).map(Number);
  const edges = { left: width, top: height, right: width, bottom: height };
  stdout.subarray(-width * height).forEach((shade, at) => {
    if (shade > 200) return;
    const [x, y] = [at % width, Math.floor(at / width)];
    for (const [edge, distance] of Object.entries({
      left: x,
      top: y,
      right: width - 1 - x,
      bottom: height - 1 - y,
    }))
      edges[edge] = Math.min(edges[edge], distance);
  });
  return edges;
}
