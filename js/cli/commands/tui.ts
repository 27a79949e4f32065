import type { Command } from "commander";
import { Failure } from "../failure.js";
import { example } from "../flags.js";

export function addTuiCommand(parent: Command): void {
  parent
    .command("tui")
    .description("Make puzzles on a terminal screen, with a live preview.")
    .option(
      "--play-command <program>",
      "what “Use for LLM play” runs, with the saved puzzle's path and no shell",
    )
    .addHelpText("after", example("mots tui --play-command ./player.js"))
    .action(async ({ playCommand }: { playCommand?: string }) => {
      if (!process.stdin.isTTY || !process.stdout.isTTY)
        throw new Failure({
          en: "mots tui needs a terminal. In a script, use the other commands.",
          fr: "mots tui demande un terminal. Dans un script, utilisez les autres commandes.",
        });
      // Ink reads these as it loads. It knows nothing of NO_COLOR, and under CI draws only its last frame.
      const saved = { ...process.env };
      Object.assign(process.env, { CI: "false" }, process.env.NO_COLOR ? { FORCE_COLOR: "0" } : {});
      const { runScreen } = await import("../tui/session.js");
      process.env = saved;
      await runScreen(playCommand);
    });
}
