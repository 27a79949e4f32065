// A book's plan: the argument of `makeBook`, as JSON.
import { dirname, resolve } from "node:path";
import type { BookPlan } from "@mots/engine/print";
import { FILE_OPTIONS } from "../output/pages.js";
import { readJson, readWhole } from "./files.js";

/** JSON holds no bytes, so a plan names its fonts and its logo, from its own folder. */
export async function readPlan(path: string): Promise<BookPlan> {
  const plan = Object(await readJson(path)) as Record<string, unknown>;
  for (const name of FILE_OPTIONS) {
    const file = plan[name];
    if (typeof file === "string")
      plan[name] = await readWhole(resolve(dirname(path), file), (bytes) => bytes);
  }
  // The library checks the rest.
  return plan as BookPlan;
}
