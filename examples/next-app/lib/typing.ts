/** What was just typed in a one-character field. The caret may be on either side of the old one. */
export function typedInto(text: string, previous: string): string {
  return text.length > previous.length ? text.replace(previous, "") : text;
}
