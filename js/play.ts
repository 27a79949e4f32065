// Cell geometry and selection, for a playable grid. Nothing here loads the engine.
export * from "./play/geometry.js";
export * from "./play/pointer.js";
export * from "./play/selection.js";
