// Rules that are drawn and told: the shapes of a Sudoku-Bench row, and the prose of any setter.
import { isRecord } from "../../options.js";
import { gridFault, type Place } from "../fault.js";
import { asText } from "../json.js";
import { isSide } from "./cells.js";
import { boxOf, RULE_NAME, unknownRule, type Stated } from "./rules.js";

type Shape = Record<string, unknown>;

const LONGEST_PROSE = 5000;
/** What setters add to their rules. Any other sentence may be one. */
const COURTESY = /^\s*(?:have fun|good luck|enjoy|happy solving|thanks?|bonne chance|merci)\b/i;
/** What tells the classic rule, though it has numbers or a variant's name. */
const USUAL = /\b1 ?(?:-|–|to|through|à) ?\d+|\d ?[x×] ?\d|not necessarily consecutive\w*/gi;
/** The words that the classic rule is told in, and those of each rule that is known. */
const WORDS: Record<"classic" | Exclude<keyof Stated, "variant" | "boxless">, string> = {
  classic:
    "a all also an and any appear apply are as be box by can cannot cell classic column complete contain digit do doe each empty enter every exactly fill for from given grid has have i e in include inclusive into is it its may must no normal not number occur of on once one only or outlined per place puzzle region regular repeat repeated repeating repetition row rule same set so standard such sudoku that the their there these they this through to twice unique use using usual value which with within without x bold boxe applie different distinct more than " +
    "règle classique normale habituelle du de d le la les l s appliquent chaque chiffre ligne colonne bloc carré région grille une seule fois par et dans contient doit apparaître remplir remplissez complétez avec",
  diagonals: "along blue both diagonal indicated long main marked two line",
  regions: "area irregular irregularly jigsaw marked shape shaped thick border",
  cages:
    "add cage clue corner dashed dotted equal hand if indicate indicated inside killer left marked provided show shown small sum top total up upper when where written give",
  thermos:
    "along ascend at away bulb circle circular end grey gray increase increasing larger line move moving necessarily round smallest start starting strictly thermo thermometer tip toward you lowest highest order ascending",
};

/** Refuses rules in prose, unless each sentence tells the classic rule or one that is `stated`. */
export function refuseUnknownProse(text: string, stated: Stated, place: Place): void {
  if (text.length > LONGEST_PROSE) throw unknownRule(text, place);
  // Two diagonals need no drawing to be known.
  if (
    /\b(?:both|two|each|main|marked|long)\b[^.]{0,20}\bdiagonals\b|sudoku[ -]x\b|^diagonals?$/i.test(
      text,
    )
  )
    stated.diagonals = true;
  const rules = Object.entries(WORDS).filter(([rule]) => rule === "classic" || rule in stated);
  const known = new Set(rules.flatMap(([, words]) => words.split(" ")));
  for (const sentence of text.split(/[.!\n]/)) {
    const words =
      sentence
        .replace(USUAL, "")
        .toLowerCase()
        .match(/\p{L}+|\d+/gu) ?? [];
    const others = words.filter((word) => !known.has(word) && !known.has(word.replace(/s$/, "")));
    const allowsRepeats = /(?:may|can) repeat/i.test(sentence) && !/\bno\b/i.test(sentence);
    if (allowsRepeats || (others.length > 0 && !COURTESY.test(sentence)))
      throw unknownRule(others.find((word) => RULE_NAME.test(word)) ?? sentence.trim(), place);
  }
  // Rows and columns alone make a Latin square.
  if (/\bcolumn/i.test(text) && !/box|region|area|sudoku|normal|standard|classic/i.test(text))
    throw unknownRule(text, place);
}

/** The cells that a line passes through, though it may name only those where it turns. */
function cellsAlong(shape: Shape): string[] {
  const points = (Array.isArray(shape.coords) ? shape.coords.slice(0, 100) : []).map(
    (cell) => /^r(\d\d?)c(\d\d?)$/i.exec(asText(cell))?.slice(1).map(Number) ?? [0, 0],
  );
  return points.flatMap(([row = 0, col = 0], at) => {
    const [fromRow = row, fromCol = col] = points[at - 1] ?? [];
    const steps = Math.max(Math.abs(row - fromRow), Math.abs(col - fromCol), at === 0 ? 1 : 0);
    const along = (from: number, to: number, step: number): number =>
      from + ((to - from) * (step + 1)) / steps;
    return Array.from(
      { length: steps },
      (_, step) => `r${along(fromRow, row, step)}c${along(fromCol, col, step)}`,
    );
  });
}

function shapesOf(value: unknown, place: Place): Shape[] {
  try {
    const shapes: unknown = typeof value === "string" ? JSON.parse(value) : value;
    if (Array.isArray(shapes) && shapes.length <= 1000 && shapes.every(isRecord)) return shapes;
  } catch {
    // Refused below, like any other value.
  }
  throw gridFault(place, '"visual_elements" must be a list of shapes, or the JSON of one.');
}

/** The rules that a row's `visual_elements` draw. A shape means what the row's prose says it does. */
export function drawnRules(value: unknown, row: Record<string, unknown>, place: Place): Stated {
  const shapes = shapesOf(value, place);
  const [prose, side] = [asText(row.rules), Number(asText(row.rows))];
  const bulbs = new Set(
    shapes.filter(
      ({ shape, text, coords }) =>
        /thermo/i.test(prose) &&
        shape === "circle" &&
        !asText(text ?? "").trim() &&
        [coords].flat().length === 1,
    ),
  );
  const bulbCells = new Set([...bulbs].flatMap(cellsAlong));
  const [cages, regions, thermos]: [Shape[], Shape[], string[][]] = [[], [], []];
  const diagonals = new Set<boolean>();
  let other: string | undefined;
  for (const shape of shapes) {
    const cells = shape.type === "lines" ? cellsAlong(shape) : [];
    const ends = [cells[0], cells.at(-1)].sort().join();
    const isDiagonal =
      cells.length === side &&
      /diagonal/i.test(prose) &&
      [`r1c1,r${side}c${side}`, `r1c${side},r${side}c1`].includes(ends);
    const [starts, stops] = [bulbCells.has(cells[0] ?? ""), bulbCells.has(cells.at(-1) ?? "")];
    if (shape.type === "cage" && shape.style === "killer")
      cages.push({ sum: shape.value, cells: shape.cells });
    else if (shape.type === "cage" && shape.style === "box" && !shape.value)
      regions.push({ cells: shape.cells });
    else if (starts !== stops) thermos.push(starts ? cells : cells.reverse());
    else if (isDiagonal) diagonals.add(ends.startsWith("r1c1,"));
    else if (!bulbs.has(shape)) other ??= asText(shape.type === "global" ? shape.text : shape.type);
  }
  if (diagonals.size === 1) other ??= "a single diagonal";
  if ([...bulbCells].some((cell) => !thermos.some(([bulb]) => bulb === cell))) other ??= "circle";
  const drawn = { cages, regions: withUsualBoxes(regions, side), thermos };
  const stated = {
    ...(diagonals.size > 0 && { diagonals: true }),
    ...Object.fromEntries(Object.entries(drawn).filter(([, items]) => items.length > 0)),
  };
  if (other === undefined) return stated;
  // The prose names a rule better than its shape does.
  refuseUnknownProse(prose, stated, place);
  throw unknownRule(other, place);
}

/** A row leaves out those of a jigsaw's regions that are ordinary boxes. */
function withUsualBoxes(regions: Shape[], side: number): Shape[] {
  if (regions.length === 0 || !isSide(side)) return regions;
  const drawn = new Set(regions.flatMap(({ cells }) => cells));
  const boxes = Array.from({ length: side }, (): string[] => []);
  for (let row = 0; row < side; row++)
    for (let col = 0; col < side; col++)
      boxes[boxOf(row, col, side)]?.push(`r${row + 1}c${col + 1}`);
  const usual = boxes.filter((cells) => !cells.some((cell) => drawn.has(cell)));
  return [...regions, ...usual.map((cells) => ({ cells }))];
}
