// What Node itself loads: the modules of `dist` as a few CommonJS files, which start much sooner and
// which Jest can require. An ES module wraps each entry, so both ways in see the same classes.
import { rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, type OutputChunk, type Plugin } from "rolldown";
import { withoutDirectives } from "./boards.js";
import { ENTRIES, IS_MAPPED } from "./js.js";
import { NODE_GLOBALS } from "./libraries.js";
import { writeLicences } from "./licences.js";

const FOLDER = "dist/node";

/** Leaves the WebAssembly fallback and the lazy libraries in files of their own, unread until used. */
const loadLate: Plugin = {
  name: "load-late",
  resolveId: (id) =>
    id.startsWith("#lazy/") ? { id: `../lazy/${basename(id)}.cjs`, external: true } : null,
  load(id) {
    const name = /engines[\\/](\w+)\.node\.js$/.exec(id)?.[1];
    if (!name) return null;
    return `import { native } from "../facade/backend.node.js";
let wasm;
const load = () =>
  require("./wasm.cjs").fileBinding(require("node:path").join(__dirname, "../engines/${name}.wasm"));
export const engine = () => native() ?? (wasm ??= load());
export const syncEngine = engine;`;
  },
};

/** Modules whose functions load on first call. They would be much of the time of an import. */
const LATE_MODULES: Record<string, string[]> = {
  "kinds/split-words/french": ["frenchWords"],
  "kinds/sudoku/batch": ["generateBatch", "generateSudokuStream"],
  "kinds/word-search/batch": ["generatePuzzleBatch"],
  "kinds/word-search/batch-run": ["summarizeBatch"],
  "kinds/word-search/repair": ["repairPuzzle"],
  "kinds/word-search/select": ["selectWordsFromBank"],
  "kinds/word-search/stream": ["generatePuzzleStream"],
  "kinds/word-search/sync/batch": ["generatePuzzleBatchSync"],
  "kinds/word-search/sync/theme": ["resolveThemeOptions", "resolveThemeSeries"],
  "kinds/word-search/theme": ["generateFromTheme"],
  messages: ["messageFor"],
  "print/pack": ["makePack"],
  "readers/file": ["decodeFile"],
  "readers/sudoku": ["parseSudoku"],
  "readers/word-lists": ["readWordLists"],
  "run/make": ["checkPuzzle", "makePuzzle", "makePuzzles", "streamPuzzles"],
  "run/parse": ["parsePuzzles"],
  "readers/words": ["parseWordBank", "parseWordList"],
};

/** The modules that import those only to export them again, or on a rare path. */
const LATE_IMPORTERS = [
  "index",
  "print",
  "sudoku",
  "readers/index",
  "kinds/split-words/call-sync",
  "kinds/sudoku/main",
  "kinds/word-search/index",
];

const lateName = (module: string): string => `late-${module.replaceAll("/", "-")}`;

/** Gives the entries a stand-in for each of those modules. */
const callLate: Plugin = {
  name: "call-late",
  resolveId(id, importer = "") {
    if (!LATE_IMPORTERS.some((name) => importer === resolve(`dist/${name}.js`))) return null;
    const file = resolve(importer, "..", id);
    const module = Object.keys(LATE_MODULES).find((name) => file === resolve(`dist/${name}.js`));
    return module ? `\0late:${module}` : null;
  },
  load(id) {
    const module = id.replace("\0late:", "");
    const standIn = (name: string): string =>
      `export function ${name}(...given) { return (loaded ??= require("./${lateName(module)}.cjs")).${name}(...given); }`;
    const names = LATE_MODULES[module];
    return names ? ["let loaded;", ...names.map(standIn)].join("\n") : null;
  },
};

/** Node takes as long to open a file as to read 20 KB of one, so small modules are kept together. */
const GROUPS = [
  {
    name: "base",
    test: /dist[\\/](errors|language|options|seed|random|generated.*|play.geometry)\.js$|^\0late:/,
  },
  {
    name: "engine",
    test: /dist[\\/](facade.(?!wasm|chunk|intake|pipeline).*|engines.*node|kinds.word-search.(?!(sync.)?(ba|job|kind|maker|repair|select|stream|theme)).*|kinds.sudoku.generate.*)\.js$/,
  },
];

/** Bundles the entries that `buildJs` compiled. */
export async function buildForNode(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  const bundle = await build({
    input: Object.fromEntries([
      // The element is one bundle for every host.
      ...ENTRIES.filter((entry) => entry !== "element").map((entry) => [entry, `dist/${entry}.js`]),
      ["wasm", "dist/facade/wasm-file.js"],
      ...Object.keys(LATE_MODULES).map((module) => [lateName(module), `dist/${module}.js`]),
    ]),
    platform: "node",
    external: [/^\.\/[\w.-]+\.cjs$/, /^react(\/|$)/],
    makeAbsoluteExternalsRelative: false,
    onLog: withoutDirectives,
    plugins: [loadLate, callLate],
    transform: { inject: NODE_GLOBALS },
    output: {
      dir: FOLDER,
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "mots-[name].cjs",
      codeSplitting: { groups: GROUPS },
      sourcemap: IS_MAPPED,
      // Names stay, for stack traces.
      minify: { compress: false, mangle: false },
    },
  });
  for (const file of bundle.output) {
    if (file.type !== "chunk" || !ENTRIES.includes(file.name) || !file.isEntry) continue;
    writeFileSync(`${FOLDER}/${file.name}.js`, wrapperOf(file));
  }
  writeLicences(FOLDER, bundle);
}

/**
 * Importing CommonJS would make Node start a lexer that costs more than the whole package. The
 * `import` is never called: it shows the file to tools that trace a deployment.
 */
function wrapperOf({ fileName, exports }: OutputChunk): string {
  return `import { createRequire } from "node:module";
() => import("./${fileName}");
export const { ${exports.join(", ")} } = createRequire(import.meta.url)("./${fileName}");
`;
}
