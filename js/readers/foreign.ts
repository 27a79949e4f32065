const AS_CSV = "Save it as CSV and use that file.";
const AS_TEXT = "Save it as plain text and use that file.";
const UNPACK = "Unpack it and use the text file inside.";

const ZIP_KINDS: [RegExp, string][] = [
  [/xl\/(workbook|worksheets)/, `This is an Excel workbook (.xlsx). ${AS_CSV}`],
  [/word\/document/, `This is a Word document (.docx). ${AS_TEXT}`],
  [/opendocument\.spreadsheet/, `This is an OpenDocument spreadsheet (.ods). ${AS_CSV}`],
  [/opendocument\.text/, `This is an OpenDocument text (.odt). ${AS_TEXT}`],
];

const SIGNATURES: [string, string][] = [
  ["\xD0\xCF\x11\xE0", "This is an Excel or Word file (.xls, .doc). Save it as CSV or plain text."],
  ["%PDF-", "This is a PDF. Copy its text into a plain text file."],
  ["{\\rtf", `This is a rich-text document (.rtf). ${AS_TEXT}`],
  ["\x89PNG", "This is a picture (PNG), not text."],
  ["\xFF\xD8\xFF", "This is a picture (JPEG), not text."],
  ["\x1F\x8B", `This is a compressed file (gzip). ${UNPACK}`],
  ["\xFF\xFE\0\0", "This text is in UTF-32. Save it as UTF-8."],
  ["\0\0\xFE\xFF", "This text is in UTF-32. Save it as UTF-8."],
];

/** What a file that is not plain text is, and what to do about it. `raw` has a character a byte. */
export function foreignKind(raw: string): string | undefined {
  if (raw.startsWith("PK\x03\x04")) {
    const known = ZIP_KINDS.find(([pattern]) => pattern.test(raw));
    return known?.[1] ?? "This is a ZIP archive, a spreadsheet or a Word file, not text. " + AS_CSV;
  }
  if (/^\s*<[?!a-z]/i.test(raw)) return `This is HTML or XML. ${AS_TEXT}`;
  return SIGNATURES.find(([signature]) => raw.startsWith(signature))?.[1];
}
