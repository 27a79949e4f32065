import type { WordsByGrade } from "../bank.js";

export const EGYPTE_ANCIENNE: WordsByGrade = [
  "roi reine chat sable Nil dieu lion bijou momie soleil désert pyramide",
  "trésor temple barque fleuve statue masque palais cobra trône pharaon chameau crocodile",
  "sphinx tombeau palmier oasis faucon déesse serpent couronne scarabée",
  "scribe papyrus lotus ibis chacal Osiris Isis colonne Cléopâtre sarcophage",
  "Anubis Horus Ramsès sceptre delta artisan obélisque bandelette hiéroglyphe",
  "amulette vizir dynastie offrande cartouche fresque Alexandrie archéologue",
  "nécropole felouque embaumeur irrigation sanctuaire mastaba calame Antiquité",
];
