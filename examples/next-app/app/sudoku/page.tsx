import { SUDOKU_LEVELS } from "@/lib/labels";
import { sudokuFromQuery } from "@/lib/sudoku";
import { SudokuBoard } from "./board";

export const metadata = { title: "Sudoku" };

export default async function SudokuPage({ searchParams }: PageProps<"/sudoku">) {
  const { id, grid, solution, difficulty, seed } = await sudokuFromQuery(await searchParams);
  return (
    <>
      <h1>Sudoku</h1>
      <p className="lead">Chaque grille a une seule solution. Un indice explique le pas suivant.</p>
      <form className="levels" aria-label="Nouvelle grille">
        {Object.entries(SUDOKU_LEVELS).map(([level, label]) => (
          <button key={level} name="niveau" value={level} aria-current={level === difficulty}>
            {label}
          </button>
        ))}
      </form>
      <SudokuBoard
        key={id}
        givens={grid}
        solution={solution}
        pdf={`/sudoku/pdf?niveau=${difficulty}&graine=${seed}`}
      />
    </>
  );
}
