"use client";

import type { ValidationWarning } from "@mots/engine";
import { useState, useTransition, type FormEvent } from "react";
import { WordSearch } from "@/components/word-search";
import { DIFFICULTIES, GRADES } from "@/lib/labels";
import { createPuzzle, type Creation } from "./actions";

const NOTICES: Partial<Record<ValidationWarning["code"], string>> = {
  WORDS_MERGED: "Ces mots s’écrivent de la même façon dans la grille, un seul y figure",
  CHARACTERS_STRIPPED: "Seules les lettres de ces mots figurent dans la grille",
  MULTIPLE_OCCURRENCES: "Ces mots se lisent à plusieurs endroits",
  FORBIDDEN_WORD: "Cette liste fait apparaître un mot grossier",
};

export function Generator({ words, first }: { words: string; first: Creation }) {
  const [shown, setShown] = useState(first);
  const [problem, setProblem] = useState("");
  const [isPending, startTransition] = useTransition();

  // As the form's `action`, React would empty the fields, and a bad list could not be corrected.
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    startTransition(async () => {
      const creation = await createPuzzle(fields);
      setProblem("problem" in creation ? creation.problem : "");
      if ("puzzle" in creation) setShown(creation);
    });
  }

  return (
    <div className="generator">
      <form className="card" onSubmit={submit}>
        <label htmlFor="mots">Vos mots, un par ligne</label>
        <textarea id="mots" name="mots" rows={8} defaultValue={words} maxLength={2000} />
        <div className="pair">
          <Choice name="difficulte" label="Difficulté" options={DIFFICULTIES} />
          <Choice name="classe" label="Classe" options={{ "": "Toutes", ...GRADES }} />
        </div>
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <button className="primary" disabled={isPending}>
          Créer la grille
        </button>
        <small>Moteur : {shown.backend === "native" ? "natif" : "WebAssembly"}</small>
      </form>
      {"puzzle" in shown && (
        <div>
          <Notices warnings={shown.puzzle.warnings} />
          <WordSearch
            key={shown.query}
            grid={shown.puzzle.grid}
            solution={shown.puzzle.solutionData}
            pdf={`/pdf?${shown.query}`}
          />
        </div>
      )}
    </div>
  );
}

function Choice(props: { name: string; label: string; options: Record<string, string> }) {
  return (
    <div>
      <label htmlFor={props.name}>{props.label}</label>
      <select id={props.name} name={props.name}>
        {Object.entries(props.options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

function Notices({ warnings }: { warnings: ValidationWarning[] }) {
  return Object.entries(NOTICES).map(([code, text]) => {
    const words = warnings.flatMap((warning) => (warning.code === code && warning.words) || []);
    return (
      words.length > 0 && (
        <p className="notice" key={code}>
          {text} : {words.join(", ")}.
        </p>
      )
    );
  });
}
