import { Choice } from "@/components/choice";
import { Game } from "@/components/game";
import { PuzzleForm } from "@/components/puzzle-form";
import { FORCES, LEXICON_GAMES } from "@/lib/labels";
import { puzzleOfPage } from "@/lib/puzzles";

export const metadata = { title: "Mots croisés" };

export default async function CrosswordPage({ searchParams }: PageProps<"/mots-croises">) {
  const asked = { force: "2", ...(await searchParams) };
  const made = await puzzleOfPage("/mots-croises", asked);
  const address = "address" in made ? made.address : "";
  return (
    <>
      <h1>Mots croisés</h1>
      <p className="lead">Croisés, fléchés, casés ou coupés, de la force 1 à la force 5.</p>
      <PuzzleForm page="/mots-croises" address={address} action="Nouvelle grille">
        <Choice name="jeu" label="Jeu" options={LEXICON_GAMES} asked={asked} />
        <Choice name="force" label="Force" options={FORCES} asked={asked} />
      </PuzzleForm>
      <Game made={made} />
    </>
  );
}
