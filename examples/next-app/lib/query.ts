/** The fields of a form or of an address. They may hold anything. */
export type Fields = Record<string, unknown>;

/** A whole number from an address or a form, or `undefined` if it is anything else. */
export function wholeNumber(value: unknown): number | undefined {
  return typeof value === "string" && /^\d{1,10}$/.test(value) ? Number(value) : undefined;
}

/** The query of an address, without the fields that are absent. */
export function toQuery(fields: Record<string, string | number | undefined>): string {
  const present = Object.entries(fields).filter(([, value]) => value !== undefined);
  return new URLSearchParams(present.map(([name, value]) => [name, String(value)])).toString();
}
