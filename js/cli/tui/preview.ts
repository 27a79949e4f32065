// The puzzle that the form describes.
import { useEffect, useState } from "react";
import { Failure, toFailure } from "../failure.js";
import { generatorOf } from "../kinds/generator.js";
import type { Puzzle } from "../kinds/kind.js";
import { TITLE, type Answers } from "./fields.js";
import { answerTo, chosenScreen, type Form } from "./form.js";

/** The latest puzzle, or why there is none, and the settings that it was made from. */
export type PreviewState = { puzzle?: Puzzle; problem?: string; settings?: string };

/** The answers that decide the puzzle. */
function answersOf(form: Form): Answers {
  const fields = chosenScreen(form).screen.fields.filter((field) => field !== TITLE);
  return Object.fromEntries(fields.map((field) => [field.name, answerTo(field, form)]));
}

function settingsOf(form: Form): string {
  return JSON.stringify([chosenScreen(form).screen.name, answersOf(form), form.drawnSeed]);
}

/** Whether the form has moved on, so that a newer preview is on its way. */
export function isStale({ settings }: PreviewState, form: Form): boolean {
  return settings !== settingsOf(form);
}

async function puzzleOf(form: Form, signal: AbortSignal): Promise<Puzzle> {
  const answers = answersOf(form);
  const typed = answers.seed?.trim() ?? "";
  if (!/^\d*$/.test(typed) && !"random".startsWith(typed))
    throw new Failure({
      en: "The seed must be a number, or random.",
      fr: "La graine doit être un nombre, ou random.",
    });
  const { kind, screen } = chosenScreen(form);
  const generator = await generatorOf(kind, screen.flagsOf(answers));
  return generator.one(/^\d+$/.test(typed) ? typed : form.drawnSeed, signal);
}

/** Generates off the main thread, and abandons a puzzle as soon as the form has moved on. */
export function usePreview(form: Form): PreviewState {
  const settings = settingsOf(form);
  const [latest, setLatest] = useState<PreviewState>({});
  useEffect(() => {
    const work = new AbortController();
    puzzleOf(form, work.signal).then(
      (puzzle) => work.signal.aborted || setLatest({ settings, puzzle }),
      (error: unknown) =>
        work.signal.aborted || setLatest({ settings, problem: toFailure(error).message }),
    );
    return () => work.abort();
  }, [settings]);
  return latest;
}
