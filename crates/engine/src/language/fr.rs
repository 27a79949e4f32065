//! French. `Language` documents each item.

use super::labels::{Counted, KindLabels, Labels, Rule};
use super::wording::Wording;
use crate::sudoku::Technique;

pub const LETTER_WEIGHTS: [u8; 26] = [
    82, 11, 36, 42, 174, 10, 12, 10, 75, 5, 2, 49, 33, 71, 50, 31, 9, 66, 79, 63, 44, 11, 2, 3, 1,
    3,
];
pub const OWN_LETTERS: &[(char, u8)] = &[];
pub const ACCENTED_LETTERS: &str = "ÉÉÉÉÉÉÉÉÈÈÊÊÀÂÇÎÔÛÏË";
pub const ARTICLES: &[&str] = &["le", "la", "les", "l'", "un", "une", "des", "du", "de la", "de l'"];

pub const RUDE_WORDS: &str = "
    ABRUTI ATTARDE BAISE BAMBOULA BANDANT BANDER BATARD BICOT BITE BITTE BOCHE BONNICHE BORDEL
    BOUGNOUL BOUKAK BOUNIOUL BRANL BRAQUEMAR BURNE CACA CAPOTE CATIN CHAGATTE CHATTE CHAUDASSE CHIAN
    CHIASSE CHIBRE CHIE CHINETOC CHINETOQUE CHINTOK CHIOTTE CHLEUH CLITO COCU COIT CON COPULE COUILL
    CRAMOUILLE CRETIN CREVURE CROTTE CROUILLE CUL CUNNI DEBILE DEPUCELE ENFLURE ENFOIRE ERECTION
    EROTIQUE ETRON FDP FELLATION FESSE FEUJ FION FIOTTE FOUNE FOUTRE FOUTU GARCE GERBER GIGOLO GLAND
    GODE GOGOL GOUDOU GOUINE GROGNASSE GROGNIASSE GUEULE IDIOT IMBECILE INCESTE JOUIR KEKETTE LOCHES
    LOPETTE MASTURB MERDE MERDIER MERDIQUE MERDOUILLE MONGOL MORBAC MORICAUD NABOT NEGRE NEGRILLON
    NEGRO NENES NIAKOUE NIBARD NICHON NIKE NIQUE NTM NYMPHO ORGASME ORGIE PALUCHER PARTOUSE PARTOUZE
    PEDE PEDO PETASSE PETER PHALLUS PINE PIPI PISSE PISSO POUFFE POUFFIASSE POUFIAS PROSTITU PROUT
    PUBIS PUCEAU PUCELLE PUTAIN PUTASSE PUTE QUEQUETTE QUEUTARD RACAILLE RITAL ROUBIGNOL ROUPETTE
    ROUSTON SALAUD SALOP SCATO SCHLEU SCHNECK SEINS SODOM SPERME SUCE SUICIDE TAFIOLE TANTOUSE
    TANTOUZE TAPETTE TAPIN TARE TARLOUSE TARLOUZE TEPU TETON TEUB TEUCH TRAINEE TRAVELO TRINGLER
    TRIQUE TRISO TRONCHER TROUDUC TURLUTE VAGIN VERGE VIOL VULVE YOUPIN YOUTRE ZBOUB ZEUB ZGEG ZGUEG
    ZIGOUNETTE ZIZI ZOB ZOOPHIL
";
pub const ADDED_RUDE_WORDS: &str = "
    BAIZ BATAR BAYZ COUYE FESS FOUTR KAKA KATIN KEKET KON KOUILL KOUYE KUL MERD NEGR NENE NIK NIQ
    PETAS PETE PISS PUTA PUTIN QUEKET SADO SALO SEIN SEKS
";

pub static LABELS: Labels = Labels {
    name: "Nom :",
    date: "Date :",
    key: "Corrigé",
    solutions: "Solutions",
    rules: "Règles du jeu",
    contents: "Sommaire",
    puzzle_number: "N° #",
    solution_page: "Solution p. #",
    page: "p. #",
    colon: " : ",
    rows: Counted("# ligne", "# lignes"),
    columns: Counted("# colonne", "# colonnes"),
    letters: Counted("# lettre", "# lettres"),

    word_search: KindLabels {
        rule: Rule {
            name: "Mots mêlés",
            text: "Chaque mot de la liste est caché en ligne droite dans la grille, sans espace \
                ni trait d’union. Les flèches indiquent les sens de lecture. Une lettre peut \
                servir à plusieurs mots.",
        },
        counted: Counted("# grille de mots mêlés", "# grilles de mots mêlés"),
    },
    word_search_levels: ["Facile", "Moyen", "Difficile", "Géant"],
    words_to_find: Counted("# mot à retrouver", "# mots à retrouver"),
    mystery: Rule { name: "Mot mystère", text: "Les lettres restantes forment le mot mystère." },

    sudoku: KindLabels {
        rule: Rule {
            name: "Sudoku",
            text: "Il faut remplir les cases vides pour que chaque ligne, chaque colonne et \
                chaque bloc contienne une seule fois chaque nombre, de 1 jusqu’à la taille \
                de la grille.",
        },
        counted: Counted("# sudoku", "# sudokus"),
    },
    sudoku_levels: ["Facile", "Moyen", "Difficile", "Expert", "Diabolique"],
    sudoku_rule: "Chaque ligne, colonne et bloc contient une fois les nombres de 1 à #.",
    jigsaw_rule: "Chaque ligne, colonne et région contient une fois les nombres de 1 à #.",
    diagonals: Rule {
        name: "Sudoku X",
        text: "Les deux diagonales grisées contiennent aussi chaque nombre une fois.",
    },
    jigsaw: Rule {
        name: "Sudoku irrégulier",
        text: "Les régions bordées d’un trait épais remplacent les blocs.",
    },
    killer: Rule {
        name: "Sudoku killer",
        text: "Dans chaque cage en pointillé, les nombres sont tous différents et leur \
            somme est inscrite dans le coin.",
    },
    thermo: Rule {
        name: "Sudoku thermo",
        text: "Le long de chaque thermomètre, les nombres augmentent à partir du réservoir.",
    },

    criss_cross: KindLabels {
        rule: Rule {
            name: "Grille de mots",
            text: "Chaque mot s’écrit à partir de la case qui porte son numéro, une lettre par \
                case, sans accent ni espace.",
        },
        counted: Counted("# grille de mots", "# grilles de mots"),
    },
    fill_in: KindLabels {
        rule: Rule {
            name: "Mots casés",
            text: "Chaque mot de la liste a une seule place dans la grille. Sa longueur et les \
                lettres déjà écrites permettent de la trouver.",
        },
        counted: Counted("# grille de mots casés", "# grilles de mots casés"),
    },
    crossword: KindLabels {
        rule: Rule {
            name: "Mots croisés",
            text: "Les définitions sont données dans l’ordre, ligne par ligne puis colonne par \
                colonne. Les cases noires séparent les mots, et une lettre seule n’a pas de \
                définition.",
        },
        counted: Counted("# grille de mots croisés", "# grilles de mots croisés"),
    },
    arrowword: KindLabels {
        rule: Rule {
            name: "Mots fléchés",
            text: "Chaque définition est dans la grille. Sa flèche montre où le mot commence et \
                dans quel sens il s’écrit.",
        },
        counted: Counted("# grille de mots fléchés", "# grilles de mots fléchés"),
    },
    split_words: KindLabels {
        rule: Rule {
            name: "Mots coupés",
            text: "Chaque début de mot se relie à une seule fin pour former un mot.",
        },
        counted: Counted("# jeu de mots coupés", "# jeux de mots coupés"),
    },
    force: "Force #",
    across: "Horizontalement",
    down: "Verticalement",
    words_to_place: Counted("# mot à placer", "# mots à placer"),
};

// A no-break space comes before each colon and semicolon.
pub const HINT_WORDING: Option<&Wording> = Some(&Wording {
    template,
    row: "ligne",
    column: "colonne",
    row_initial: 'L',
    unit: ["la ligne", "la colonne", "le bloc", "la région de"],
    diagonals: ["la diagonale descendante", "la diagonale montante"],
    lines: ["les lignes", "les colonnes"],
    and: " et ",
    or: " ou ",
    removal: ["le ", " de "],
    semicolon: "\u{a0}; ",
    statement: ["{cell} ne vaut pas {digit}", "{cell} vaut {digit}"],
    chain: ["Si ", ", alors ", ", donc "],
    contradictions: [
        "{cells} n’a plus aucun candidat",
        "le {digit} n’a plus aucune place dans {unit}",
        "la cage formée de {cells} n’a pas la bonne somme",
        "le thermomètre qui passe par {cells} ne monte pas",
    ],
    mistakes: [
        "Le nombre écrit en {cells} est faux.",
        "Les nombres écrits en {cells} sont faux.",
        "Le bon nombre manque parmi les candidats notés en {cells}.",
    ],
});

fn template(technique: Technique) -> &'static str {
    match technique {
        Technique::NakedSingle => {
            "La case en {cell} ne peut contenir que le {digits}\u{a0}: tous les autres nombres y \
             sont exclus."
        }
        Technique::HiddenSingle => {
            "Dans {units}, il ne reste qu’une place pour le {digits}\u{a0}: la case en {cell}."
        }
        Technique::Pointing | Technique::Claiming => {
            "Dans {units}, toutes les places possibles du {digits} sont aussi dans {crossing}\u{a0}: \
             il ne peut donc aller nulle part ailleurs dans {crossing}. Retirez {removals}."
        }
        Technique::NakedPair | Technique::NakedTriple | Technique::NakedQuad => {
            "Dans {units}, les cases {cells} ne peuvent contenir que {choices}\u{a0}: elles se \
             partagent donc ces nombres. Retirez {removals}."
        }
        Technique::HiddenPair | Technique::HiddenTriple | Technique::HiddenQuad => {
            "Dans {units}, les nombres {digits} ne peuvent aller qu’en {cells}\u{a0}: ces cases ne \
             contiennent donc rien d’autre. Retirez {removals}."
        }
        Technique::XWing | Technique::Swordfish | Technique::Jellyfish => {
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
        Technique::XChain | Technique::XyChain | Technique::WWing => {
            "{chain} Il y a donc un {digits} à l’une des extrémités de la chaîne, et aucune case \
             qui voit les deux ne peut en contenir. Retirez {removals}."
        }
        Technique::InferenceChain => {
            "{chain} L’une des extrémités de la chaîne est donc vraie, et un candidat qui exclut \
             les deux est faux. Retirez {removals}."
        }
        Technique::ForcingChain => {
            "{chain} L’un de ces cas est forcément le bon, et tous ont la même conclusion. Retirez \
             {removals}."
        }
        Technique::UniqueRectangle => {
            "Si les cases {cells} ne contenaient que {digits}, on pourrait échanger ces deux nombres \
             et la grille aurait deux solutions. Retirez ce qui y conduirait\u{a0}: {removals}."
        }
        Technique::FinnedXWing | Technique::FinnedSwordfish => {
            "Dans {units}, le {digits} ne peut aller que dans {crossing}, sauf s’il est en {fins}. \
             Dans les deux cas, il n’est nulle part ailleurs là où {crossing} traversent ce bloc. \
             Retirez {removals}."
        }
        Technique::CageSum => {
            "La case en {cell} est la dernière de sa cage\u{a0}: il y faut {total} pour compléter \
             la somme."
        }
        Technique::CageCombination => {
            "Ce qui reste d’une cage, {cells}, doit faire {total} sans répéter de nombre. Retirez \
             ce qui n’entre dans aucune de ces sommes\u{a0}: {removals}."
        }
        Technique::CagePointing => {
            "Ce qui reste d’une cage, {cells}, doit faire {total}, ce qui est impossible sans le \
             {digits}. Aucune case qui voit toutes ses places dans la cage ne peut en contenir. \
             Retirez {removals}."
        }
        Technique::InniesOuties | Technique::LargeInniesOuties => {
            "Comparez le total attendu dans {units} à celui des cages\u{a0}: il faut {total} en \
             tout en {cells}. Retirez ce qui n’entre dans aucune de ces sommes\u{a0}: {removals}."
        }
        Technique::Thermometer => {
            "Les nombres augmentent depuis le bulbe du thermomètre qui passe par {cells}. Retirez \
             ceux qui ne laissent pas de place aux autres\u{a0}: {removals}."
        }
        Technique::TrialAndError => {
            "Aucune autre technique ne s’applique\u{a0}: il faut procéder par essais et erreurs. \
             {trial} Retirez {removals}."
        }
    }
}
