import type { Problem } from "@/lib/makers/made";
import type { Located } from "@/lib/puzzles";
import { CrosswordGame } from "./crossword/game";
import { SplitWordsGame } from "./crossword/split-words";
import { SudokuGame } from "./sudoku/game";
import { WordSearch } from "./word-search/game";

/** The game of a page's puzzle, under its notices. */
export function Game({ made }: { made: Located | Problem }) {
  if ("problem" in made) return <p className="problem">{made.problem}</p>;
  return (
    <div id="partie" key={made.address}>
      {made.notices?.map((notice, index) => (
        <p className="notice" key={index}>
          {notice}
        </p>
      ))}
      <Board {...made} />
    </div>
  );
}

function Board({ puzzle, address: id, pdf }: Located) {
  if ("wordList" in puzzle) return <WordSearch id={id} puzzle={puzzle} pdf={pdf} />;
  if ("pairs" in puzzle) return <SplitWordsGame id={id} puzzle={puzzle} pdf={pdf} />;
  if ("across" in puzzle) return <CrosswordGame id={id} puzzle={puzzle} pdf={pdf} />;
  return <SudokuGame id={id} puzzle={puzzle} pdf={pdf} />;
}
