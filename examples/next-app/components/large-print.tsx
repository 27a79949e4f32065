"use client";

import { createContext, use, useState, type ReactNode } from "react";

const LargePrint = createContext<[boolean, (isOn: boolean) => void]>([false, () => {}]);

/** Keeps the choice from one puzzle and one page to the next. */
export function LargePrintProvider({ children }: { children: ReactNode }) {
  return <LargePrint value={useState(false)}>{children}</LargePrint>;
}

export function useLargePrint(): boolean {
  return use(LargePrint)[0];
}

export function LargePrintSwitch() {
  const [isOn, setIsOn] = use(LargePrint);
  return (
    <button className="switch" role="switch" aria-checked={isOn} onClick={() => setIsOn(!isOn)}>
      Grand format
    </button>
  );
}
