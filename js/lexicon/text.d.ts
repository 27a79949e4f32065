/** The lines of lexicon/fr, in order. The build writes this module straight into dist. */
export declare const TEXT: string;
