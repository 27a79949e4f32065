// Shows the screen, and lends the terminal to a player between two showings.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { render } from "ink";
import { loadKinds } from "../kinds/index.js";
import { inLanguage, type Message } from "../language.js";
import { newForm, type Form } from "./form.js";
import { Screen } from "./screen.js";

const ENTER_OWN_SCREEN = "\x1B[?1049h\x1B[H";
const LEAVE_OWN_SCREEN = "\x1B[?1049l";

type Leaving = { form: Form; playPath: string | undefined };

async function show(initialForm: Form, initialStatus: string, canPlay: boolean): Promise<Leaving> {
  let leaving: Leaving = { form: initialForm, playPath: undefined };
  const onLeave = (form: Form, playPath?: string): void => {
    leaving = { form, playPath };
    app.unmount();
  };
  const restore = (): void => void process.stdout.write(LEAVE_OWN_SCREEN);
  process.stdout.write(ENTER_OWN_SCREEN);
  process.once("exit", restore);
  const app = render(<Screen {...{ initialForm, initialStatus, canPlay, onLeave }} />, {
    exitOnCtrlC: false,
  });
  await app.waitUntilExit().finally(() => {
    process.off("exit", restore);
    restore();
  });
  return leaving;
}

/** Runs the player with no shell, and says how it went. Spaces part arguments, unless they are in its path. */
function play(command: string, path: string): Message {
  const words = existsSync(command)
    ? [command]
    : Array.from(command.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g), (match) =>
        match.slice(1).join(""),
      );
  const [program = "", ...given] = words;
  const { error, status, signal } = spawnSync(program, [...given, resolve(path)], {
    stdio: "inherit",
  });
  if (error) {
    const { code } = error as NodeJS.ErrnoException;
    return {
      en: `Saved ${path}, but ${program} could not be run (${code}).`,
      fr: `Grille enregistrée dans ${path}, mais ${program} n’a pas pu être lancé (${code}).`,
    };
  }
  const end = signal ?? `code ${status}`;
  return {
    en: `Played ${path}: ${status === 0 ? "the player finished" : `the player ended with ${end}`}.`,
    fr: `Partie sur ${path} : ${status === 0 ? "le joueur a terminé" : `le joueur s’est arrêté (${end})`}.`,
  };
}

export async function runScreen(playCommand: string | undefined): Promise<void> {
  let [form, status] = [newForm(await loadKinds()), ""];
  for (;;) {
    const leaving = await show(form, status, playCommand !== undefined);
    if (leaving.playPath === undefined || playCommand === undefined) return;
    [form, status] = [leaving.form, inLanguage(play(playCommand, leaving.playPath))];
  }
}
