//! Steps in French, with a no-break space before each colon and semicolon.

use super::wording::Wording;
use crate::sudoku::Technique;

pub const WORDING: Wording = Wording {
    template,
    row: "ligne",
    column: "colonne",
    row_initial: 'L',
    unit: ["la ligne", "la colonne", "le bloc"],
    lines: ["les lignes", "les colonnes"],
    and: " et ",
    or: " ou ",
    removal: ["le ", " de "],
    semicolon: "\u{a0}; ",
};

fn template(technique: Technique) -> &'static str {
    match technique {
        Technique::NakedSingle => {
            "La case en {cell} ne peut contenir que le {answer}\u{a0}: tous les autres nombres y \
             sont exclus."
        }
        Technique::HiddenSingle => {
            "Dans {units}, il ne reste qu’une place pour le {answer}\u{a0}: la case en {cell}."
        }
        Technique::Pointing | Technique::Claiming => {
            "Dans {units}, toutes les places possibles du {digits} sont aussi dans {crossing}\u{a0}: \
             il ne peut donc aller nulle part ailleurs dans {crossing}. Retirez {removals}."
        }
        Technique::NakedPair | Technique::NakedTriple => {
            "Dans {units}, les cases {cells} ne peuvent contenir que {choices}\u{a0}: elles se \
             partagent donc ces nombres. Retirez {removals}."
        }
        Technique::HiddenPair | Technique::HiddenTriple => {
            "Dans {units}, les nombres {digits} ne peuvent aller qu’en {cells}\u{a0}: ces cases ne \
             contiennent donc rien d’autre. Retirez {removals}."
        }
        Technique::XWing | Technique::Swordfish => {
            "Dans {units}, le {digits} ne peut aller que dans {crossing}\u{a0}: il est donc exclu \
             partout ailleurs dans {crossing}. Retirez {removals}."
        }
        Technique::XyWing => {
            "Quel que soit le bon candidat en {first}, il y a un {digits} en {others}\u{a0}: aucune \
             case qui voit ces deux cases ne peut donc en contenir. Retirez {removals}."
        }
        Technique::XyzWing => {
            "S’il n’y a pas de {digits} en {first}, il y en a un en {others}\u{a0}: aucune case qui \
             voit ces trois cases ne peut donc en contenir. Retirez {removals}."
        }
        Technique::XChain => {
            "Suivez le {digits} le long de la chaîne {chain}\u{a0}: s’il n’est pas en {first}, il \
             est en {last}. Aucune case qui voit les deux extrémités ne peut donc en contenir. \
             Retirez {removals}."
        }
        Technique::XyChain => {
            "Chaque case de la chaîne {chain} a deux candidats\u{a0}: s’il n’y a pas de {digits} en \
             {first}, il y en a un en {last}. Aucune case qui voit les deux extrémités ne peut donc \
             en contenir. Retirez {removals}."
        }
        Technique::TrialAndError => {
            "Aucune autre technique ne s’applique\u{a0}: il faut procéder par essais et erreurs. La \
             case en {cell} peut contenir {choices}. Essayer {wrong} mène à une contradiction, \
             c’est donc le {answer}."
        }
    }
}
