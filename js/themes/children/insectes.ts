import type { WordsByGrade } from "../bank.js";

export const INSECTES: WordsByGrade = [
  "aile miel pou ver nid fleur ruche guêpe œuf patte fourmi mouche abeille papillon",
  "larve cocon puce reine voler piquer cigale herbe dard chenille coccinelle",
  "antenne grillon bourdon frelon pollen criquet insecte moustique libellule sauterelle",
  "scarabée puceron luciole nectar cafard essaim punaise gendarme butiner moucheron",
  "termite hanneton carapace abdomen thorax mante colonie ouvrière fourmilière",
  "chrysalide phasme nymphe éphémère alvéole mandibule doryphore camouflage",
  "coléoptère métamorphose élytre charançon lucane cétoine entomologie invertébré",
];
