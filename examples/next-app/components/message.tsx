import type { ReactNode } from "react";

function bringIntoView(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "nearest" });
}

/** A message that comes into view when it appears: on a phone it may be under the screen. */
export function Message({ kind, children }: { kind: "problem" | "notice"; children: ReactNode }) {
  return (
    <div className={kind} role="alert" ref={bringIntoView}>
      {children}
    </div>
  );
}
