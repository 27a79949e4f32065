import type { WordsByGrade } from "../bank.js";

export const DINOSAURES: WordsByGrade = [
  "œuf dent queue géant corne cou patte nid gros aile griffe volcan dinosaure",
  "crâne roche musée trace forêt terre crête pierre lézard plume énorme chasse",
  "fossile reptile écaille désert marais troupeau squelette diplodocus tyrannosaure",
  "fougère mâchoire proie fouille carnivore herbivore empreinte météorite tricératops",
  "cratère espèce ambre ossement prédateur carapace stégosaure préhistoire ptérodactyle",
  "jurassique crétacé ammonite iguanodon vertèbre bipède extinction ovipare",
  "astéroïde gisement sédiment quadrupède brontosaure plésiosaure évolution géologie",
];
