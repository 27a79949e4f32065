"use server";

import { backend, type BackendName } from "@mots/engine";
import { generateFromFields, type Outcome } from "@/lib/word-search";

export type Creation = Outcome & { backend: BackendName };

export async function createPuzzle(fields: FormData): Promise<Creation> {
  return { ...(await generateFromFields(fields)), backend: backend() };
}
