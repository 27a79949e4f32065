import { useEffect, useEffectEvent, useRef, useState } from "react";
import { recall, remember } from "@/lib/storage";
import type { PdfSource } from "./pdf-button";

/** `id` names the puzzle in the browser's storage. Key the component by it. */
export type GameProps<Puzzle> = { id: string; puzzle: Puzzle; pdf: PdfSource };

/** A game of `@mots/engine/play`, saved after each move and kept in step between tabs. */
export function useGame<Puzzle, Game, Move>(
  { id, puzzle }: GameProps<Puzzle>,
  create: (puzzle: Puzzle, saved?: unknown) => Game,
  reduce: (game: Game, move: Move) => Game,
) {
  // The server cannot see the saved game, so the first render is without it.
  const [game, setGame] = useState(() => create(puzzle));
  const [isSaved, setIsSaved] = useState(true);
  const latest = useRef(game);
  const key = `partie:${id}`;

  const restore = useEffectEvent((event?: StorageEvent) => {
    if (event && event.key !== key) return;
    latest.current = create(puzzle, recall(key));
    setGame(latest.current);
  });

  useEffect(() => {
    restore();
    const listener = (event: StorageEvent) => restore(event);
    addEventListener("storage", listener);
    return () => removeEventListener("storage", listener);
  }, []);

  function play(...moves: Move[]) {
    latest.current = moves.reduce(reduce, latest.current);
    setGame(latest.current);
    setIsSaved(remember(key, JSON.stringify(latest.current)));
  }

  return { game, play, isSaved };
}
