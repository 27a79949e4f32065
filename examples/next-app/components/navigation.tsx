"use client";

import Link from "next/link";
import { useSelectedLayoutSegment } from "next/navigation";

const SECTIONS = { "": "Créer", "du-jour": "Du jour", grilles: "Collection", sudoku: "Sudoku" };

export function Navigation() {
  const current = useSelectedLayoutSegment() ?? "";
  return (
    <nav aria-label="Rubriques">
      {Object.entries(SECTIONS).map(([segment, label]) => (
        <Link key={segment} href={`/${segment}`} aria-current={segment === current && "page"}>
          {label}
        </Link>
      ))}
    </nav>
  );
}
