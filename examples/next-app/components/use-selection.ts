import {
  extendSelectionWithCell,
  matchPlacement,
  resolveSelectionEnd,
  selectionPreview,
  type Cell,
  type PlacedWord,
} from "@mots/engine/play";
import { useState } from "react";

/** The rules of play, whatever the finger, mouse or keyboard that drives them. */
export function useSelection(words: PlacedWord[]) {
  const [found, setFound] = useState<ReadonlySet<string>>(new Set());
  const [tapped, setTapped] = useState<Cell[]>([]);
  const [drag, setDrag] = useState<{ from: Cell; to: Cell }>();

  function clear() {
    setTapped([]);
    setDrag(undefined);
  }

  function accept(word: string) {
    setFound(new Set(found).add(word));
    clear();
  }

  /** A word is tapped letter by letter, or by its two ends. */
  function tap(cell: Cell) {
    const match = matchPlacement(selectionPreview(tapped[0] ?? cell, cell), words, found);
    if (match) accept(match.word);
    else setTapped(extendSelectionWithCell(tapped, cell));
  }

  function endDrag() {
    if (!drag) return;
    const end = resolveSelectionEnd(drag.from, drag.to, words, found);
    setDrag(undefined);
    if (end.kind === "anchor") tap(end.cell);
    else if (end.kind === "found") accept(end.word);
    else clear();
  }

  return {
    found,
    selected: drag ? selectionPreview(drag.from, drag.to) : tapped,
    startDrag: (cell: Cell) => setDrag({ from: cell, to: cell }),
    moveDrag: (to: Cell) => setDrag((current) => current && { ...current, to }),
    cancelDrag: () => setDrag(undefined),
    endDrag,
    tap,
    clear,
  };
}

export type Selection = ReturnType<typeof useSelection>;
