import type { BenchOptions } from "../support/report.js";

export async function run(_options: BenchOptions): Promise<void> {}
