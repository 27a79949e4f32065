use super::{Counted, KindLabels, Labels, Rule};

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
