//! French. `Language` documents each item.

use super::labels::{Counted, KindLabels, Labels, PupilLabels, Rule};

pub const LETTER_WEIGHTS: [u8; 26] = [
    82, 11, 36, 42, 174, 10, 12, 10, 75, 5, 2, 49, 33, 71, 50, 31, 9, 66, 79, 63, 44, 11, 2, 3, 1,
    3,
];
pub const OWN_LETTERS: &[(char, u8)] = &[];
pub const ACCENTED_LETTERS: &str = "ÉÉÉÉÉÉÉÉÈÈÊÊÀÂÇÎÔÛÏË";
pub const ARTICLES: &[&str] = &["le", "la", "les", "l'", "un", "une", "des", "du", "de la", "de l'"];
pub const MIXED: &str = "Mélangé : ";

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
    mixed: MIXED,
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
    picture_rule: "Chaque image doit être une seule fois dans chaque ligne, colonne et bloc.",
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
    cage_pieces: "Les morceaux qui portent la même lettre forment une cage.",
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
            text: "Chaque début de mot se relie à sa fin pour former un mot.",
        },
        counted: Counted("# jeu de mots coupés", "# jeux de mots coupés"),
    },
    three_parts: "Certains mots ont un morceau au milieu.",
    decoys: "Attention, certaines fins ne servent pas.",
    hints: "Indices",
    force: "Force #",
    level: "Niveau #",
    across: "Horizontalement",
    down: "Verticalement",
    mystery_cells: "Les cases aux numéros cerclés forment le mot mystère.",
    words_to_place: Counted("# mot à placer", "# mots à placer"),

    pupil: PupilLabels {
        first_name: "Prénom :",
        find_words: [
            "Cherche chaque mot dans la grille et entoure-le.",
            "Retrouve chaque mot dans la grille, entoure-le, puis coche-le dans la liste.",
        ],
        find_pictures: [
            "Dis le nom de chaque image. Entoure ce mot dans la grille.",
            "Trouve le nom de chaque image, puis entoure ce mot dans la grille.",
        ],
        find_clues: [
            "Devine chaque mot. Entoure-le dans la grille.",
            "Trouve le mot qui répond à chaque définition, puis entoure-le dans la grille.",
        ],
        write_clues: [
            "Devine chaque mot. Écris une lettre par case.",
            "Lis chaque définition, puis écris le mot dans la grille, une lettre par case.",
        ],
        write_pictures: [
            "Écris le nom de chaque image dans les cases.",
            "Écris le nom de chaque image en suivant sa flèche, une lettre par case.",
        ],
        follow_arrows: [
            "Devine chaque mot. Écris-le en suivant la flèche.",
            "Lis chaque définition, puis écris le mot dans le sens de sa flèche.",
        ],
        place_words: [
            "Compte les lettres. Écris chaque mot à sa place.",
            "Place chaque mot dans la grille en t’aidant de sa longueur et des croisements.",
        ],
        join_parts: [
            "Relie les morceaux pour faire des mots.",
            "Relie les morceaux qui forment un mot, puis écris ce mot.",
        ],
        fill_digits: [
            "Écris les nombres qui manquent.",
            "Complète la grille en respectant la règle écrite dessous.",
        ],
        stick_pictures: [
            "Découpe les images. Colle-les à leur place.",
            "Découpe les images, puis colle chacune à sa place dans la grille.",
        ],
        ringed_letters: "La première lettre de chaque mot est dans un rond.",
        first_letters: "Premières lettres",
        word_bank: "Mots à utiliser",
    },
};

