// What to tell someone whose file is not text.
const AS_CSV = "Save it as CSV and use that file.";
const AS_TEXT = "Save it as plain text and use that file.";

// Office files share the signature of ZIP, and differ in the names of their parts.
const ZIP_KINDS: [RegExp, string][] = [
  [/xl\/(workbook|worksheets)/, `This is an Excel workbook (.xlsx). ${AS_CSV}`],
  [/word\/document/, `This is a Word document (.docx). ${AS_TEXT}`],
  [/opendocument\.spreadsheet/, `This is an OpenDocument spreadsheet (.ods). ${AS_CSV}`],
  [/opendocument\.text/, `This is an OpenDocument text (.odt). ${AS_TEXT}`],
];

const KINDS: Record<string, string> = {
  zip: "This is a ZIP archive. Unpack it and use the text file inside.",
  gz: "This is a compressed file (gzip). Unpack it and use the text file inside.",
  pdf: "This is a PDF. Copy its text into a plain text file.",
  png: "This is a picture (PNG), not text.",
  jpg: "This is a picture (JPEG), not text.",
};

const UNKNOWN =
  "This is binary data, such as an Excel or Word file (.xls, .doc), or text in UTF-32. Save it as CSV or plain text, in UTF-8.";

/** What a binary file is, from the `types` that its signature fits, and what to do about it. */
export function describeBinary(types: string[], content: string): string {
  const office = types.includes("zip") && ZIP_KINDS.find(([part]) => part.test(content));
  return office ? office[1] : (types.map((type) => KINDS[type]).find(Boolean) ?? UNKNOWN);
}
