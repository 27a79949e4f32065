"use client";

import { THEME_TITLES, THEMES, type ThemeSlug } from "@mots/engine/themes";
import { useMemo, useState } from "react";
import { WordSearch } from "@/components/word-search";
import { generatePuzzle, selectWordsFromBank } from "@/lib/puzzle-engine";

const THEME_SLUGS = Object.keys(THEMES) as ThemeSlug[];

/** Generates while it renders: natively on the server, then with WebAssembly in the browser. */
export function DailyPuzzle({ firstSeed }: { firstSeed: number }) {
  const [seed, setSeed] = useState(firstSeed);
  const theme = THEME_SLUGS[seed % THEME_SLUGS.length] ?? "animaux";
  const puzzle = useMemo(() => {
    const words = selectWordsFromBank(THEMES[theme], "cm1", "moyen", seed);
    return generatePuzzle({ words, difficulty: "moyen", seed });
  }, [theme, seed]);

  async function downloadPdf(largePrint: boolean) {
    // The print entry has WebAssembly and fonts of its own, so it is fetched only when asked for.
    const { renderPdf } = await import("@mots/engine/print");
    const bytes = await renderPdf(puzzle, { title: THEME_TITLES[theme], largePrint });
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
    Object.assign(document.createElement("a"), { href, download: "grille-du-jour.pdf" }).click();
    URL.revokeObjectURL(href);
  }

  return (
    <>
      <div className="heading">
        <h2>{THEME_TITLES[theme]}</h2>
        <button onClick={() => setSeed(seed + 1)}>Une autre grille</button>
      </div>
      <WordSearch key={seed} grid={puzzle.grid} solution={puzzle.solutionData} pdf={downloadPdf} />
    </>
  );
}
