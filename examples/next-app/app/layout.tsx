import type { Metadata } from "next";
import Link from "next/link";
import { LargePrintProvider } from "@/components/large-print";
import { Navigation } from "@/components/navigation";
import "@fontsource/atkinson-hyperlegible/400.css";
import "@fontsource/atkinson-hyperlegible/700.css";
import "./site.css";
import "./puzzles.css";

export const metadata: Metadata = {
  title: { default: "Mots mêlés", template: "%s · Mots mêlés" },
  description: "Des mots mêlés et des sudokus à jouer en ligne ou à imprimer.",
};

export default function Layout({ children }: LayoutProps<"/">) {
  return (
    <html lang="fr">
      <body>
        <header>
          <Link className="brand" href="/">
            <span>Mots</span> mêlés
          </Link>
          <Navigation />
        </header>
        <main>
          <LargePrintProvider>{children}</LargePrintProvider>
        </main>
      </body>
    </html>
  );
}
