import type { WordsByGrade } from "../bank.js";

export const COULEURS: WordsByGrade = [
  "rouge bleu vert jaune noir blanc rose gris brun orange violet marron",
  "doré roux clair foncé blond mauve beige feutre crayon peinture arc-en-ciel",
  "argenté pinceau palette mélange pâle kaki citron colorier turquoise",
  "indigo azur ocre lilas corail olive bordeaux caramel gouache brillant multicolore",
  "pourpre ivoire pastel nuance teinte émeraude saumon lavande primaire",
  "fuchsia magenta écarlate grenat pigment dégradé aquarelle contraste safran",
  "vermillon carmin outremer anthracite cramoisi acajou améthyste monochrome",
];
