import type { WordsByGrade } from "../bank.js";

export const ANIMAUX: WordsByGrade = [
  "chat chien lapin vache poule lion loup ours singe tigre zèbre coq panda veau",
  `souris cheval cochon canard mouton girafe chèvre renard hibou tortue fourmi
    biche cerf koala taupe pigeon poney mouche oie dindon agneau chiot`,
  `abeille serpent gorille hamster chameau castor lézard cygne aigle taureau
    corbeau lama lièvre crapaud`,
  `éléphant papillon escargot écureuil hérisson araignée chenille sanglier
    panthère autruche marmotte léopard gazelle loutre paon pingouin`,
  `crocodile kangourou perroquet libellule blaireau antilope guépard cigogne
    belette bison faucon jaguar chouette`,
  `grenouille coccinelle rhinocéros hirondelle dromadaire chimpanzé caméléon
    sauterelle chamois mésange vautour hyène`,
  `hippopotame rossignol scarabée alligator iguane suricate hermine mouflon
    pangolin marcassin orang-outan campagnol`,
];
