// What `#engine/NAME` and `#sync-engine/NAME` export. `scripts/build/engines.ts` writes them, for
// each module of the registry in `crates/wire`.
import type { Engine, SyncEngine } from "./binding.js";

export declare const engine: Engine;
export declare const syncEngine: SyncEngine;
