import Link from "next/link";
import { notFound } from "next/navigation";
import { DIFFICULTIES, GRADES } from "@/lib/labels";
import { wholeNumber } from "@/lib/query";
import { listPuzzles, PAGE_SIZE } from "@/lib/stored-puzzles";

export const metadata = { title: "La collection" };

const LABELS: Record<string, string> = { ...DIFFICULTIES, ...GRADES };
const LAST_PAGE_ALLOWED = 1_000_000;

export default async function CollectionPage({ searchParams }: PageProps<"/grilles">) {
  const page = Math.min(wholeNumber((await searchParams).page) || 1, LAST_PAGE_ALLOWED);
  const { rows, total } = await listPuzzles(page);
  if (total === 0) {
    return (
      <>
        <h1>La collection</h1>
        <p className="lead">
          Elle est encore vide : <code>npm run seed</code> y range mille grilles.
        </p>
      </>
    );
  }
  const pageCount = Math.ceil(total / PAGE_SIZE);
  if (page > pageCount) notFound();
  return (
    <>
      <h1>La collection</h1>
      <p className="lead">{total.toLocaleString("fr")} grilles, de la maternelle à la sixième.</p>
      <ul className="collection">
        {rows.map(({ slug, title, difficultyId, gradeId, size }) => (
          <li key={slug}>
            <Link className="card" href={`/grilles/${slug}`} prefetch={false}>
              <strong>{title}</strong>
              {[LABELS[gradeId ?? ""], LABELS[difficultyId], `${size} × ${size}`]
                .filter(Boolean)
                .join(" · ")}
            </Link>
          </li>
        ))}
      </ul>
      <nav className="pages" aria-label="Pages">
        {page > 1 && <Link href={`/grilles?page=${page - 1}`}>Précédente</Link>}
        <span>
          Page {page} sur {pageCount}
        </span>
        {page < pageCount && <Link href={`/grilles?page=${page + 1}`}>Suivante</Link>}
      </nav>
    </>
  );
}
