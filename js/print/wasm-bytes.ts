/** The WebAssembly build that prints. The build fills this in, where the wasm target is installed. */
export const WASM_BASE64: string = "";
