// What Node itself loads: the modules of `dist` as a few CommonJS files, which start much sooner and
// which Jest can require. An ES module wraps each entry, so both ways in see the same classes.
import { rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build, type OutputChunk, type Plugin } from "rolldown";
import { MODULE_NAMES } from "../../js/generated/common.js";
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
export const engine = () => native() ?? (wasm ??= require("./${name}.sync.cjs").syncEngine());
export const syncEngine = engine;`;
  },
};

/** Bundles the entries that `buildJs` compiled. */
export async function buildForNode(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  const bundle = await build({
    input: [
      ...ENTRIES.map((entry) => `dist/${entry}.js`),
      ...MODULE_NAMES.map((name) => `dist/engines/${name}.sync.js`),
    ],
    platform: "node",
    external: /\.sync\.cjs$/,
    makeAbsoluteExternalsRelative: false,
    plugins: [loadLate],
    transform: { inject: NODE_GLOBALS },
    output: {
      dir: FOLDER,
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "mots-[name].cjs",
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
