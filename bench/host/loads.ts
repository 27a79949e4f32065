import type * as Engine from "@mots/engine";
import type * as Print from "@mots/engine/print";

/** One installed copy of the package. */
export type Package = typeof Engine & typeof Print;

/** In milliseconds, and how many small batches ran out of time. */
export type Waits = { call: number; stat: number; batch: number; late: number };

/** Long work: how many run at once, and how to prepare one, which is then run again and again. */
type Load = { count: number; prepare(copy: Package): () => Promise<unknown> };

const SLOW = { size: 25, difficulty: "diabolical" } as const;

export const LOADS: Record<string, Load> = {
  "Six slow calls": { count: 6, prepare: (copy) => () => copy.generateSudoku(SLOW) },
  "Three long batches": {
    count: 3,
    prepare: (copy) => () => copy.generateSudokuBatch({ ...SLOW, count: 1000 }),
  },
  "Three large PDFs": {
    count: 3,
    prepare(copy) {
      const words = [
        "girafe",
        "éléphant",
        "zèbre",
        "lion",
        "gazelle",
        "hyène",
        "buffle",
        "autruche",
      ];
      const puzzles = Array.from({ length: 1000 }, (_, seed) =>
        copy.generatePuzzleSync({ words, size: 15, seed }),
      );
      return () => copy.renderPdf(puzzles);
    },
  },
};
