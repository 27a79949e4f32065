"use client";

import type { Crossword } from "@mots/engine/crossword";
import { createCrosswordGame, crosswordStatus, playCrossword } from "@mots/engine/play";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { HistoryButtons } from "../history-buttons";
import { Message } from "../message";
import { PuzzleCard } from "../puzzle-card";
import { useGame, type GameProps } from "../use-game";
import { Clues, slotName, WordBank } from "./clues";
import { CrosswordGrid } from "./grid";

export function CrosswordGame(props: GameProps<Crossword>) {
  const { game, play, isSaved } = useGame(props, createCrosswordGame, playCrossword);
  const cursorInput = useRef<HTMLInputElement>(null);
  const { kind } = props.puzzle;
  const { slots } = game.puzzle;
  const slot = slots[game.cursor.slot];
  const status = crosswordStatus(game);

  /** Goes to a slot, ready to type. A phone opens its keyboard only during the tap. */
  function goTo(index: number) {
    flushSync(() => play({ type: "select-slot", slot: index }));
    cursorInput.current?.focus();
  }

  return (
    <PuzzleCard pdf={props.pdf} isSaved={isSaved}>
      <div className="board">
        <div className="crossword">
          <output className="current-clue">
            {slot && `${slotName(slot, kind)} ${slot.clue} (${slot.cells.length}\u00a0lettres)`}
          </output>
          <CrosswordGrid
            game={game}
            play={play}
            goTo={goTo}
            kind={kind}
            cursorInput={cursorInput}
          />
        </div>
        <aside>
          {status === "solved" && <Message kind="notice">Bravo, la grille est résolue !</Message>}
          {status === "wrong" && (
            <Message kind="problem">
              La grille est pleine, mais les lettres en rouge sont fausses.
            </Message>
          )}
          {slots.some(({ clue }) => !clue) && <WordBank game={game} play={play} />}
          <div className="tools">
            <button className="primary" onClick={() => play({ type: "reveal" })}>
              Une lettre
            </button>
            <HistoryButtons game={game} play={play} />
          </div>
          {kind !== "arrowword" && <Clues game={game} kind={kind} goTo={goTo} />}
          <p className="help">
            Touchez une case, puis écrivez. Touchez-la de nouveau pour changer de sens. Au clavier :
            les flèches, et Entrée pour le mot suivant.
          </p>
        </aside>
      </div>
    </PuzzleCard>
  );
}
