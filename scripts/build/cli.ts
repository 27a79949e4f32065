/** Bundles the `mots` command. */
export async function buildCli(): Promise<void> {}
