import type { WordsByGrade } from "../bank.js";

export const FETE_DES_MERES: WordsByGrade = [
  "maman cœur bisou fleur rose câlin amour fête bébé merci cadeau dessin gâteau",
  "mère carte aimer douce belle joie perle ruban bague photo fille collier bouquet",
  "poème parfum sourire famille tulipe bijou enfant lettre chanson surprise dimanche",
  "bonheur douceur offrir gentille bracelet chocolat berceuse embrasser peinture",
  "tendresse pivoine souvenir message patience courage bricolage protéger compliment",
  "affection orchidée pendentif attention confiance réconfort maternel précieuse",
  "gratitude complicité dévouement étreinte hommage admiration générosité chaleureuse",
];
