import type { WordsByGrade } from "../bank.js";

export const MER: WordsByGrade = [
  "sable plage vague crabe bouée port pelle algue phare moule marin seau",
  `bateau requin rocher filet voile ancre marée océan phoque huître méduse
    corail perle thon palme pirate raie morse`,
  `poisson baleine dauphin mouette pieuvre sardine oursin homard falaise parasol
    maillot dune écume galet tortue seiche`,
  `crevette pêcheur plongeur goéland tempête rivage calamar otarie lagon récif
    épave matelot horizon orque pingouin courant manchot`,
  `capitaine cachalot langouste naufrage espadon anémone maquereau cormoran
    épuisette crique albatros boussole nageoire baignade`,
  `coquillage hippocampe chalutier bigorneau plancton archipel littoral
    gouvernail palourde estuaire cabillaud scaphandre murène tentacule`,
  `navigateur crustacé mollusque barracuda bathyscaphe embruns abysses goélette
    sémaphore péninsule équipage profondeur banquise amphore`,
];
