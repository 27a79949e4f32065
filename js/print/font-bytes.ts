// Atkinson Hyperlegible, under the licence in assets/fonts/OFL.txt. The build fills these in.
/** The regular weight. */
export const REGULAR_BASE64: string = "";
/** The bold weight. */
export const BOLD_BASE64: string = "";
