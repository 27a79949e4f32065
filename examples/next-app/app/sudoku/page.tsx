import { Choice } from "@/components/choice";
import { Game } from "@/components/game";
import { PuzzleForm } from "@/components/puzzle-form";
import { SUDOKU_LEVELS, SUDOKU_SIZES, SUDOKU_VARIANTS } from "@/lib/labels";
import { puzzleOfPage } from "@/lib/puzzles";

export const metadata = { title: "Sudoku" };

export default async function SudokuPage({ searchParams }: PageProps<"/sudoku">) {
  const asked = { taille: "9", ...(await searchParams) };
  const made = await puzzleOfPage("/sudoku", asked);
  return (
    <>
      <h1>Sudoku</h1>
      <p className="lead">Chaque grille a une seule solution. Un indice explique le pas suivant.</p>
      <PuzzleForm
        page="/sudoku"
        address={"address" in made ? made.address : ""}
        action="Nouvelle grille"
      >
        <Choice name="variante" label="Variante" options={SUDOKU_VARIANTS} asked={asked} />
        <Choice name="niveau" label="Niveau" options={SUDOKU_LEVELS} asked={asked} />
        <Choice name="taille" label="Taille" options={SUDOKU_SIZES} asked={asked} />
      </PuzzleForm>
      <Game made={made} />
    </>
  );
}
