import type { Command } from "commander";
import { generatePuzzleStream, type BatchPuzzleRequest } from "@mots/engine";
import { addBatchFlags, runBatch, type BatchFlags, type Span } from "../batch/run.js";
import { Failure, withFlags } from "../failure.js";
import { example } from "../flags.js";
import { addWordFlags, optionsFrom, wordsOutput, type WordFlags } from "./options.js";

async function batch(words: string[], flags: WordFlags & BatchFlags): Promise<void> {
  const optionsFor = await optionsFrom(words, flags);
  function* requests({ seedStart, skip, count }: Span): Generator<BatchPuzzleRequest> {
    const first = Number(BigInt(seedStart) % 2n ** 32n);
    for (let index = skip; index < count; index++)
      yield { id: String(index), options: optionsFor(first + index) };
  }
  await runBatch(
    {
      isSequential: true,
      async *stream(span) {
        for await (const item of generatePuzzleStream(requests(span), {
          concurrency: flags.concurrency,
          signal: span.signal,
        })) {
          // It would be the same for every seed.
          if (!item.ok && item.code === "INVALID_OPTIONS")
            throw new Failure(withFlags(item.message));
          yield item.ok
            ? wordsOutput(item.result, flags)
            : { seed: item.options.seed, message: item.message };
        }
      },
    },
    flags,
  );
}

export function addWordsBatch(parent: Command): void {
  addBatchFlags(
    addWordFlags(
      parent.command("batch").description("Make many word searches, one for each seed."),
    ),
  )
    .addHelpText(
      "after",
      example("mots words batch --theme mer --difficulty moyen --count 100 --output mer.jsonl"),
    )
    .action(batch);
}
