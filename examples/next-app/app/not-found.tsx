import Link from "next/link";

export default function NotFound() {
  return (
    <>
      <h1>Page introuvable</h1>
      <p className="lead">
        Elle est trop bien cachée. <Link href="/">Créez plutôt une grille.</Link>
      </p>
    </>
  );
}
