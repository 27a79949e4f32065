import { useState, useTransition } from "react";
import { Message } from "./message";

const NO_ANSWER =
  "Le serveur ne répond pas. Rien n’est perdu : vérifiez votre connexion, puis réessayez.";

/**
 * Work that needs the server. It may return a problem to show. A failure becomes a message too:
 * left to React, it would replace the page and everything written on it.
 */
export function useRequest() {
  const [problem, setProblem] = useState<string>();
  const [isPending, startTransition] = useTransition();

  function send(work: () => Promise<string | void>) {
    if (isPending) return;
    setProblem(undefined);
    startTransition(async () => setProblem((await work().catch(() => NO_ANSWER)) ?? undefined));
  }

  // Give `isPending` to `aria-disabled`: a `disabled` button loses the focus.
  return { send, isPending, message: problem && <Message kind="problem">{problem}</Message> };
}
