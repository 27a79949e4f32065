import { notFound } from "next/navigation";
import { WordSearch } from "@/components/word-search";
import { findPuzzle } from "@/lib/stored-puzzles";

type Props = PageProps<"/grilles/[slug]">;

export async function generateMetadata({ params }: Props) {
  return { title: (await findPuzzle((await params).slug))?.title };
}

export default async function StoredPuzzlePage({ params }: Props) {
  const { slug } = await params;
  const { title, gridData, solutionData } = (await findPuzzle(slug)) ?? notFound();
  return (
    <>
      <h1>{title}</h1>
      <p className="lead">Une grille de la collection, lue dans la base de données.</p>
      <WordSearch grid={gridData} solution={solutionData} pdf={`/grilles/${slug}/pdf`} />
    </>
  );
}
