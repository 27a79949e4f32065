import { seedFromText } from "@mots/engine";
import { connection } from "next/server";
import { DailyPuzzle } from "./daily-puzzle";

export const metadata = { title: "La grille du jour" };

export default async function DailyPage() {
  await connection();
  // Only the server reads the clock, so that the browser starts from the same seed.
  const today = new Date().toLocaleDateString("fr", {
    dateStyle: "full",
    timeZone: "Europe/Paris",
  });
  return (
    <>
      <h1>La grille du jour</h1>
      <p className="lead">La même pour tout le monde, ce {today}.</p>
      <DailyPuzzle firstSeed={seedFromText(today)} />
    </>
  );
}
