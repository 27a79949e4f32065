"use client";

import { createContext, use, useState, type ReactNode } from "react";

const YEAR_IN_SECONDS = 365 * 24 * 3600;

const LargePrint = createContext<[boolean, (isOn: boolean) => void]>([false, () => {}]);

/** Keeps the choice from one puzzle and one page to the next. */
export function LargePrintProvider({ wasOn, children }: { wasOn: boolean; children: ReactNode }) {
  return <LargePrint value={useState(wasOn)}>{children}</LargePrint>;
}

export function useLargePrint(): boolean {
  return use(LargePrint)[0];
}

export function LargePrintSwitch() {
  const [isOn, setIsOn] = use(LargePrint);

  function toggle() {
    setIsOn(!isOn);
    // A cookie, so that the server sends the next page large from the start.
    document.cookie = `grand=${!isOn}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`;
  }

  return (
    <button className="switch" role="switch" aria-checked={isOn} onClick={toggle}>
      Grand format
    </button>
  );
}
