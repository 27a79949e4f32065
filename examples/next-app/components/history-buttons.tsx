import type { GameBoard } from "@mots/engine/play";

type Move = { type: "undo" | "redo" | "restart" };

/** Starting again needs no warning, since it can be undone. */
export function HistoryButtons(props: { game: GameBoard<unknown>; play: (move: Move) => void }) {
  const { game, play } = props;
  return (
    <>
      <button aria-disabled={game.undo.length === 0} onClick={() => play({ type: "undo" })}>
        Annuler
      </button>
      <button aria-disabled={game.redo.length === 0} onClick={() => play({ type: "redo" })}>
        Rétablir
      </button>
      <button onClick={() => play({ type: "restart" })}>Tout effacer</button>
    </>
  );
}
