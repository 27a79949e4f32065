import type { WordsByGrade } from "../bank.js";

export const ETE: WordsByGrade = [
  "été mer plage sable glace chaud seau pelle vague bouée soleil bateau piscine",
  "melon pêche tente short crabe nager juin août fraise valise chapeau maillot vacances",
  "parasol juillet camping voyage orage abricot lunettes sandale serviette coquillage",
  "chaleur cigale pastèque hamac bronzer baignade casquette moustique pique-nique",
  "sorbet lavande grillon barbecue éventail tournesol randonnée limonade terrasse",
  "canicule moisson transat festival touriste croisière sécheresse colonie",
  "solstice estival farniente ventilateur excursion espadrille insolation villégiature",
];
