import type { WordsByGrade } from "../bank.js";

export const MAISON: WordsByGrade = [
  "lit mur toit porte table lampe tapis salon clé bain four cave",
  `chaise jardin canapé douche lavabo garage miroir rideau volet évier balcon
    bureau tiroir drap vase balai étage frigo`,
  `cuisine chambre fenêtre armoire grenier placard coussin matelas plafond
    couloir robinet horloge tuile réveil verrou meuble`,
  `escalier fauteuil cheminée oreiller tabouret terrasse sonnette poubelle
    serrure commode couette buffet ampoule bougeoir`,
  `baignoire radiateur gouttière plancher moquette carrelage portail véranda
    penderie poignée parquet lustre clôture sommier`,
  `aspirateur couverture télévision paillasson ascenseur charpente vestibule
    traversin lucarne cloison façade chaudière débarras dépendance`,
  `bibliothèque interrupteur appartement congélateur buanderie mezzanine
    balustrade mansarde guéridon plinthe persienne fondations thermostat`,
];
