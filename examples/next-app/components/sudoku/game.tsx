"use client";

import {
  createSudokuGame,
  playSudoku,
  sudokuCandidates,
  sudokuPosition,
  sudokuStatus,
  type GridPosition,
  type PlayableSudoku,
  type SudokuMove,
} from "@mots/engine/play";
import { useState } from "react";
import { findHint } from "@/app/sudoku/actions";
import { HistoryButtons } from "../history-buttons";
import { Message } from "../message";
import { PuzzleCard } from "../puzzle-card";
import { useGame, type GameProps } from "../use-game";
import { useRequest } from "../use-request";
import { SudokuGrid, type Hint } from "./grid";

const RULES = {
  classic: "",
  x: "Les deux diagonales aussi.",
  jigsaw: "Les blocs sont les zones aux bords épais.",
  killer: "Les chiffres d’une cage en pointillés sont différents, et leur somme est dans son coin.",
  thermo: "Sur un thermomètre, les chiffres augmentent à partir du réservoir.",
};

export function SudokuGame(props: GameProps<PlayableSudoku>) {
  const { game, play: playMove, isSaved } = useGame(props, createSudokuGame, playSudoku);
  const [selected, setSelected] = useState<GridPosition>({ row: 0, col: 0 });
  const [isPencil, setIsPencil] = useState(false);
  const [hint, setHint] = useState<Hint>();
  const { send, isPending, message } = useRequest();
  const status = sudokuStatus(game);
  const size = game.cells.length;

  function play(move: SudokuMove) {
    playMove(move);
    setHint(undefined);
  }

  function write(at: GridPosition, value: number) {
    play(value ? { type: isPencil ? "mark" : "enter", ...at, value } : { type: "erase", ...at });
  }

  async function askForHint() {
    setHint(undefined);
    // Players note only some candidates, so their marks are not held against them.
    const found = await findHint({ ...sudokuPosition(game), candidates: undefined });
    if (found.kind === "mistake") setHint({ texts: [found.text], targets: found.cells });
    if (found.kind !== "step") return;
    const targets = found.steps.flatMap(({ placements }) => placements);
    const removed = found.steps.flatMap(({ eliminations }) => eliminations);
    playMove(...targets.map((target) => ({ type: "enter" as const, ...target })));
    setHint({
      texts: found.steps.map(({ text }) => text),
      targets,
      reasons: found.steps.flatMap(({ cells }) => cells),
      // A hint that speaks of candidates shows them.
      ...(removed.length > 0 && { removed, candidates: sudokuCandidates(game) }),
    });
  }

  return (
    <PuzzleCard pdf={props.pdf} isSaved={isSaved}>
      <div className="board">
        <SudokuGrid
          game={game}
          hint={hint}
          selected={selected}
          select={setSelected}
          write={write}
        />
        <aside>
          <div className="keypad">
            {game.cells.map((_, index) => (
              <button key={index} onClick={() => write(selected, index + 1)}>
                {index + 1}
              </button>
            ))}
            <button aria-label="Effacer la case" onClick={() => write(selected, 0)}>
              ⌫
            </button>
          </div>
          <div className="tools">
            <button aria-pressed={isPencil} onClick={() => setIsPencil(!isPencil)}>
              Crayon
            </button>
            <button className="primary" aria-disabled={isPending} onClick={() => send(askForHint)}>
              Un indice
            </button>
          </div>
          {message}
          {status === "solved" && <Message kind="notice">Bravo, la grille est résolue !</Message>}
          {status === "wrong" && !hint && (
            <Message kind="problem">
              La grille est pleine, mais il reste une erreur. Regardez les chiffres en rouge, ou
              demandez un indice.
            </Message>
          )}
          {hint && (
            <Message kind="notice">
              {hint.removed && (
                <p>Les petits chiffres sont les candidats : ceux qui restent possibles.</p>
              )}
              {hint.texts.map((text, index) => (
                <p key={index}>{text}</p>
              ))}
            </Message>
          )}
          <div className="tools">
            <HistoryButtons game={game} play={play} />
            <button onClick={() => play({ type: "mark-all" })}>Noter les candidats</button>
          </div>
          <p className="help">
            Chaque ligne, chaque colonne et chaque bloc contient une fois les chiffres de 1 à {size}
            . {RULES[game.puzzle.variant ?? "classic"]} Avec le crayon, notez les chiffres
            possibles.
          </p>
        </aside>
      </div>
    </PuzzleCard>
  );
}
