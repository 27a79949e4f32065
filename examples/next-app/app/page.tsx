import { connection } from "next/server";
import { createPuzzle } from "./actions";
import { Generator } from "./generator";

const WORDS = "école\ncahier\ncrayon\nélève\nlivre\ngomme\nrécré";

export default async function GeneratorPage() {
  // Rendered for each request, so that the engine shown is the one that is serving.
  await connection();
  const fields = new FormData();
  fields.set("mots", WORDS);
  fields.set("graine", "1");
  return (
    <>
      <h1>Créez vos mots mêlés</h1>
      <p className="lead">Écrivez vos mots, puis jouez à l’écran ou imprimez la fiche.</p>
      <Generator words={WORDS} first={await createPuzzle(fields)} />
    </>
  );
}
