import { useEffect, useState, type ReactNode, type RefObject } from "react";

type Props = {
  ref: RefObject<HTMLDivElement | null>;
  rows: number;
  cols: number;
  children: ReactNode;
};

/** The first and last of `count` rows or columns that are in view, from 1. */
function inView(start: number, shown: number, whole: number, count: number): [number, number] {
  const cell = whole / count;
  return [Math.round(start / cell) + 1, Math.round((start + shown) / cell)];
}

/**
 * A window on a grid that is larger than the screen. One finger on the letters selects them, so
 * arrows move the window, and say that there is more to see.
 */
export function Frame({ ref, rows, cols, children }: Props) {
  const [view, setView] = useState({ Colonnes: [1, cols], Lignes: [1, rows] });

  useEffect(() => {
    const frame = ref.current;
    if (!frame?.firstElementChild) return undefined;
    const measure = () =>
      setView({
        Colonnes: inView(frame.scrollLeft, frame.clientWidth, frame.scrollWidth, cols),
        Lignes: inView(frame.scrollTop, frame.clientHeight, frame.scrollHeight, rows),
      });
    const observer = new ResizeObserver(measure);
    observer.observe(frame);
    observer.observe(frame.firstElementChild);
    frame.addEventListener("scroll", measure);
    return () => {
      observer.disconnect();
      frame.removeEventListener("scroll", measure);
    };
  }, [ref, rows, cols]);

  function move(across: number, down: number) {
    const { clientWidth = 0, clientHeight = 0 } = ref.current ?? {};
    ref.current?.scrollBy((across * clientWidth) / 2, (down * clientHeight) / 2);
  }

  const axes = [
    { name: "Colonnes", count: cols, arrows: ["←", "→"], ways: ["à gauche", "à droite"], x: 1 },
    { name: "Lignes", count: rows, arrows: ["↑", "↓"], ways: ["en haut", "en bas"], x: 0 },
  ] as const;

  return (
    <div className="window">
      <div className="frame" ref={ref}>
        {children}
      </div>
      <div className="arrows">
        {axes.map(({ name, count, arrows, ways, x }) => {
          const [first, last] = view[name];
          const arrow = (end: 0 | 1, sign: number) => (
            <button
              aria-label={`Voir ${ways[end]}`}
              aria-disabled={end ? last === count : first === 1}
              onClick={() => move(sign * x, sign * (1 - x))}
            >
              {arrows[end]}
            </button>
          );
          return (
            (first !== 1 || last !== count) && (
              <div key={name}>
                {arrow(0, -1)}
                <span>
                  {name} <br />
                  {first}–{last} sur {count}
                </span>
                {arrow(1, 1)}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
