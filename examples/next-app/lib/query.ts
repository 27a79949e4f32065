/** A whole number from an address or a form, or `undefined` if it is anything else. */
export function wholeNumber(value: unknown): number | undefined {
  return typeof value === "string" && /^\d{1,10}$/.test(value) ? Number(value) : undefined;
}
