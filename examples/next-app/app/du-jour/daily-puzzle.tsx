"use client";

import { THEME_TITLES, THEMES, type ThemeSlug } from "@mots/engine/themes";
import { useSearchParams } from "next/navigation";
import { useMemo } from "react";
import { WordSearch } from "@/components/word-search/game";
import { generatePuzzle, selectWordsFromBank } from "@/lib/puzzle-engine";
import { wholeNumber } from "@/lib/query";

// A list of its own, since a theme added to the package would change the puzzle of each address.
const THEME_SLUGS: ThemeSlug[] = [
  "animaux",
  "contes",
  "cuisine",
  "espace",
  "mer",
  "musique",
  "sports",
];

/** Generates while it renders: natively on the server, then with WebAssembly in the browser. */
export function DailyPuzzle({ firstSeed }: { firstSeed: number }) {
  const seed = wholeNumber(useSearchParams().get("graine")) ?? firstSeed;
  const theme = THEME_SLUGS[seed % THEME_SLUGS.length] ?? "animaux";
  const puzzle = useMemo(() => {
    const words = selectWordsFromBank(THEMES[theme], "cm1", "moyen", seed);
    return generatePuzzle({ words, difficulty: "moyen", seed });
  }, [theme, seed]);

  async function makePdf(largePrint: boolean) {
    // The print entry has WebAssembly and fonts of its own, so it is fetched only when asked for.
    const { renderPdf } = await import("@mots/engine/print");
    const bytes = await renderPdf(puzzle, { title: THEME_TITLES[theme], largePrint });
    return new File([bytes], "grille-du-jour.pdf", { type: "application/pdf" });
  }

  return (
    <>
      <div className="heading">
        <h2>{THEME_TITLES[theme]}</h2>
        <button onClick={() => history.pushState(null, "", `?graine=${seed + 1}`)}>
          Une autre grille
        </button>
      </div>
      <WordSearch key={seed} id={`/du-jour?graine=${seed}`} puzzle={puzzle} pdf={makePdf} />
    </>
  );
}
