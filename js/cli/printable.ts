// oxlint-disable no-control-regex -- control characters are the subject
const CONTROLS = /[\0-\x1F\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g;

/** Where the lists of the text format wrap. */
export const TEXT_WIDTH = 78;

/** Text that can neither steer a terminal nor start a line of its own. */
export function oneLine(text: string): string {
  return text.replace(CONTROLS, "\uFFFD");
}

/** The same for text of several lines. */
export function printable(text: string): string {
  return text.split("\n").map(oneLine).join("\n");
}

/** A value as one line of JSON, with the control characters that JSON allows escaped too. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** `1 puzzle`, `2 puzzles`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** `items` with a space between them, in lines of at most `width` characters. */
export function wrapped(items: string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last === undefined || last.length + item.length >= width) lines.push(item);
    else lines[lines.length - 1] = `${last} ${item}`;
  }
  return lines;
}

/** `items` with commas between them, in lines of at most `width` characters. */
export function wrappedList(items: string[], width: number): string[] {
  return wrapped(
    items.map((item, index) => (index < items.length - 1 ? `${item},` : item)),
    width,
  );
}

/** Groups of lines, with a blank one between two that are not empty. */
export function paragraphs(...groups: string[][]): string[] {
  return groups
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}
