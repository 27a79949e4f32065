import type { WordsByGrade } from "../bank.js";

export const ANNIVERSAIRE: WordsByGrade = [
  "fête ami jeu jouet rire danse sucre jus papa maman gâteau bougie cadeau ballon",
  "âge bonbon carte ruban photo paquet goûter copain crème fraise chanson chocolat",
  "invité musique famille sourire année chapeau souffler surprise cousin anniversaire",
  "vœu sirop confetti magicien assiette gobelet grandir guirlande invitation",
  "naissance bouquet souvenir limonade friandise emballage décoration applaudir",
  "glaçage souhait serpentin enveloppe spectacle calendrier pâtisserie chantilly",
  "célébration convive cotillon féliciter réception centenaire festivités banderole",
];
