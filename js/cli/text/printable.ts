// oxlint-disable no-control-regex -- control characters are the subject
const CONTROLS = /[\0-\t\v-\x1F\x7F-\x9F\u202A-\u202E\u2066-\u2069]/g;

/** Text that cannot steer a terminal. Line feeds are kept. */
export function printable(text: string): string {
  return text.replace(CONTROLS, "\uFFFD");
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
