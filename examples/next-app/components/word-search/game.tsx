"use client";

import { createWordSearchGame, playWordSearch, type PlayableWordSearch } from "@mots/engine/play";
import { useState } from "react";
import { PuzzleCard } from "../puzzle-card";
import { useGame, type GameProps } from "../use-game";
import { WordGrid } from "./grid";

/** Steps of this angle never give neighbours in the list a similar hue. */
const GOLDEN_ANGLE = 137.5;

/** A playable puzzle, fresh or stored. It needs only `@mots/engine/play`, never the engine. */
export function WordSearch(props: GameProps<PlayableWordSearch>) {
  const { game, play, isSaved } = useGame(props, createWordSearchGame, playWordSearch);
  const [showsSolution, setShowsSolution] = useState(false);
  const words = game.puzzle.words.map(({ label, cells }, index) => ({
    label,
    isFound: game.found[index] !== null,
    cells: game.found[index] ?? (showsSolution ? cells : []),
    colour: `oklch(0.86 0.11 ${(85 + index * GOLDEN_ANGLE) % 360})`,
  }));
  const count = words.filter(({ isFound }) => isFound).length;
  const tools = (
    <button onClick={() => setShowsSolution(!showsSolution)}>
      {showsSolution ? "Cacher la solution" : "Voir la solution"}
    </button>
  );

  return (
    <PuzzleCard pdf={props.pdf} isSaved={isSaved} tools={tools}>
      <div className="board word-search">
        <WordGrid game={game} play={play} marked={words} />
        <aside>
          <output className="progress">
            {count === words.length
              ? "Bravo, tout est trouvé !"
              : `Mots trouvés : ${count} sur ${words.length}`}
          </output>
          <ul className="words">
            {words.map(({ label, isFound, cells, colour }, index) => (
              <li key={index} style={{ background: cells.length > 0 ? colour : "" }}>
                {isFound ? <del>{label}</del> : label}
              </li>
            ))}
          </ul>
          {count === words.length && (
            <button onClick={() => play({ type: "restart" })}>Rejouer</button>
          )}
        </aside>
      </div>
      <p className="help">
        Glissez sur un mot, ou touchez sa première puis sa dernière lettre. Au clavier : les
        flèches, puis Entrée.
      </p>
    </PuzzleCard>
  );
}
