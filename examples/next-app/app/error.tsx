"use client";

export default function ErrorPage() {
  return (
    <>
      <h1>Un problème est survenu</h1>
      <p className="lead">Le serveur n’a pas pu répondre. Son journal en donne la raison.</p>
      <button onClick={() => location.reload()}>Réessayer</button>
    </>
  );
}
