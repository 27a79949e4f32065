import type { WordsByGrade } from "../bank.js";

export const CORPS: WordsByGrade = [
  "nez main pied bras tête dos dent œil joue doigt jambe genou cou pouce",
  `bouche ventre front langue menton épaule ongle peau cœur lèvre talon cil
    orteil cuisse visage gorge`,
  `oreille cheveux poignet muscle mollet narine nombril cerveau sang hanche
    nuque crâne index poing barbe`,
  `cheville paupière poumon estomac mâchoire gencive salive odorat toucher paume
    majeur veine torse foie poitrine`,
  `squelette intestin vertèbre pupille molaire canine artère tibia fémur bassin
    thorax tendon organe pommette`,
  `clavicule omoplate incisive digestion annulaire phalange rotule biceps
    abdomen tympan rétine cellule neurone`,
  `articulation respiration auriculaire circulation diaphragme œsophage
    cartilage ligament pancréas humérus sternum épiderme larynx amygdales`,
];
