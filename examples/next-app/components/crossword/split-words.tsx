"use client";

import {
  createSplitWordsGame,
  playSplitWords,
  type JoinedParts,
  type PlayableSplitWords,
} from "@mots/engine/play";
import { PuzzleCard } from "../puzzle-card";
import { useGame, type GameProps } from "../use-game";

const SIDES = ["left", "right"] as const;

export function SplitWordsGame(props: GameProps<PlayableSplitWords>) {
  const { game, play, isSaved } = useGame(props, createSplitWordsGame, playSplitWords);
  const { puzzle, joined, picked, missed } = game;
  const wordOf = ({ left, right }: JoinedParts) => `${puzzle.left[left]}${puzzle.right[right]}`;
  const isWon = joined.length === puzzle.left.length;

  return (
    <PuzzleCard pdf={props.pdf} isSaved={isSaved}>
      <div className="board">
        <div className="parts">
          <output className="current-clue">
            {isWon && "Bravo, tout est trouvé !"}
            {missed && `${wordOf(missed)} n’est pas dans la liste.`}
            {!isWon && !missed && `Mots trouvés : ${joined.length} sur ${puzzle.left.length}`}
          </output>
          {SIDES.map((side) => (
            <div key={side} data-side={side}>
              {puzzle[side].map((part, index) => (
                <button
                  key={index}
                  aria-pressed={picked[side] === index}
                  aria-disabled={joined.some((parts) => parts[side] === index)}
                  onClick={() => play({ type: "pick", side, index })}
                >
                  {part}
                </button>
              ))}
            </div>
          ))}
        </div>
        <aside>
          <ul className="words">
            {joined.map(wordOf).map((word) => (
              <li key={word}>{word}</li>
            ))}
          </ul>
          <p className="help">Touchez le début d’un mot à gauche, puis sa fin à droite.</p>
          {isWon && <button onClick={() => play({ type: "restart" })}>Rejouer</button>}
        </aside>
      </div>
    </PuzzleCard>
  );
}
