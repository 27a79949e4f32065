export { visit as visitJson } from "jsonc-parser";
