//! Spanish. `Language` documents each item.

use super::labels::{Counted, KindLabels, Labels, PupilLabels, Rule};

pub const LETTER_WEIGHTS: [u8; 26] = [
    125, 14, 47, 59, 137, 7, 10, 7, 63, 4, 1, 50, 32, 67, 87, 25, 9, 69, 80, 46, 39, 9, 1, 2, 9, 5,
];
pub const OWN_LETTERS: &[(char, u8)] = &[('Ñ', 8)];
pub const ACCENTED_LETTERS: &str = "ÁÁÁÉÉÉÍÍÍÍÓÓÓÓÚÜ";
pub const ARTICLES: &[&str] = &["el", "la", "los", "las", "un", "una", "unos", "unas"];
pub const MIXED: &str = "Mezclado: ";

pub const RUDE_WORDS: &str = "
    ANO BOLLERA BURDEL CABRON CACA CAGA CAGO CAPULLO CARAJO CHICHI CHINGA CHOCHO CHUPA CIPOTE
    CLITORIS COITO COJON CONCHUD CONO CORNUDO CRETINO CULERO CULIA CULO ERECCION EROTIC ESCROTO
    ESPERMA ESTUPID EYACUL FOLLA FOLLO FURCIA GILI HDP HOSTIA HUEVON IDIOTA IMBECIL INCESTO JODE
    JODI KAKA KULO MALPARID MAMADA MAMON MARICA MARICON MASTURB MEADA MEAR MIERD MONGOL NEGRATA
    OJETE ORGASM ORGIA PAJA PAJERO PEDO PENDEJ PENE PEZON PICHA PIJA PIPI POLLA PROSTITU PUNETA PUTA
    PUTO RAMERA RETRASAD SEMEN SODOM SUBNORMAL SUDACA SUICID TARAD TESTICUL TETA TONTO TORTILLERA
    VAGINA VERGA VIOLA VULVA ZORRA
";
pub const ADDED_RUDE_WORDS: &str = "";

pub static LABELS: Labels = Labels {
    name: "Nombre:",
    date: "Fecha:",
    key: "Solución",
    solutions: "Soluciones",
    rules: "Cómo jugar",
    contents: "Índice",
    puzzle_number: "N.º #",
    solution_page: "Solución p. #",
    page: "p. #",
    colon: ": ",
    mixed: MIXED,
    rows: Counted("# fila", "# filas"),
    columns: Counted("# columna", "# columnas"),
    letters: Counted("# letra", "# letras"),

    word_search: KindLabels {
        rule: Rule {
            name: "Sopa de letras",
            text: "Cada palabra de la lista está escondida en línea recta, sin espacios ni \
                guiones. Las flechas indican los sentidos de lectura. Una letra puede servir \
                para varias palabras.",
        },
        counted: Counted("# sopa de letras", "# sopas de letras"),
    },
    word_search_levels: ["Fácil", "Medio", "Difícil", "Gigante"],
    words_to_find: Counted("# palabra por encontrar", "# palabras por encontrar"),
    mystery: Rule {
        name: "Palabra secreta",
        text: "Las letras que sobran forman la palabra secreta.",
    },

    sudoku: KindLabels {
        rule: Rule {
            name: "Sudoku",
            text: "Hay que rellenar las casillas vacías para que cada fila, cada columna y cada \
                bloque contenga cada número una sola vez, desde el 1 hasta el tamaño de la \
                cuadrícula.",
        },
        counted: Counted("# sudoku", "# sudokus"),
    },
    sudoku_levels: ["Fácil", "Medio", "Difícil", "Experto", "Diabólico"],
    sudoku_rule: "Cada fila, columna y bloque contiene una vez los números del 1 al #.",
    jigsaw_rule: "Cada fila, columna y región contiene una vez los números del 1 al #.",
    picture_rule: "Cada dibujo va una sola vez en cada fila, columna y bloque.",
    diagonals: Rule {
        name: "Sudoku X",
        text: "Las dos diagonales sombreadas también contienen cada número una vez.",
    },
    jigsaw: Rule {
        name: "Sudoku irregular",
        text: "Las regiones de borde grueso sustituyen a los bloques.",
    },
    killer: Rule {
        name: "Sudoku killer",
        text: "En cada jaula de línea discontinua, los números son todos distintos y su \
            suma figura en la esquina.",
    },
    cage_pieces: "Los trozos con la misma letra forman una jaula.",
    thermo: Rule {
        name: "Sudoku termómetro",
        text: "A lo largo de cada termómetro, los números aumentan a partir del bulbo.",
    },

    criss_cross: KindLabels {
        rule: Rule {
            name: "Palabras cruzadas",
            text: "Cada palabra empieza en la casilla que lleva su número, una letra por \
                casilla, sin tildes ni espacios.",
        },
        counted: Counted("# juego de palabras cruzadas", "# juegos de palabras cruzadas"),
    },
    fill_in: KindLabels {
        rule: Rule {
            name: "Cruzada",
            text: "Cada palabra de la lista tiene un solo lugar en la cuadrícula. Su longitud y \
                las letras ya escritas indican cuál.",
        },
        counted: Counted("# cruzada", "# cruzadas"),
    },
    crossword: KindLabels {
        rule: Rule {
            name: "Crucigrama",
            text: "Las definiciones van en orden, fila por fila y luego columna por columna. \
                Las casillas negras separan las palabras, y una letra sola no tiene \
                definición.",
        },
        counted: Counted("# crucigrama", "# crucigramas"),
    },
    arrowword: KindLabels {
        rule: Rule {
            name: "Autodefinido",
            text: "Cada definición está en la cuadrícula. Su flecha indica dónde empieza la \
                palabra y en qué sentido se escribe.",
        },
        counted: Counted("# autodefinido", "# autodefinidos"),
    },
    split_words: KindLabels {
        rule: Rule {
            name: "Palabras partidas",
            text: "Cada principio se une a su final para formar una palabra.",
        },
        counted: Counted("# juego de palabras partidas", "# juegos de palabras partidas"),
    },
    three_parts: "Algunas palabras tienen un trozo en el medio.",
    decoys: "Atención: algunos finales no se usan.",
    hints: "Pistas",
    force: "Nivel #",
    level: "Nivel #",
    across: "Horizontales",
    down: "Verticales",
    mystery_cells: "Las casillas con un número en un círculo forman la palabra secreta.",
    words_to_place: Counted("# palabra por colocar", "# palabras por colocar"),

    pupil: PupilLabels {
        first_name: "Nombre:",
        find_words: [
            "Busca cada palabra en la cuadrícula y rodéala.",
            "Encuentra cada palabra en la cuadrícula, rodéala y márcala en la lista.",
        ],
        find_pictures: [
            "Di el nombre de cada dibujo. Rodea esa palabra en la cuadrícula.",
            "Averigua el nombre de cada dibujo y rodea esa palabra en la cuadrícula.",
        ],
        find_clues: [
            "Adivina cada palabra. Rodéala en la cuadrícula.",
            "Averigua la palabra de cada definición y rodéala en la cuadrícula.",
        ],
        write_clues: [
            "Adivina cada palabra. Escribe una letra en cada casilla.",
            "Lee cada definición y escribe la palabra, una letra en cada casilla.",
        ],
        write_pictures: [
            "Escribe el nombre de cada dibujo en las casillas.",
            "Escribe el nombre de cada dibujo siguiendo su flecha, una letra en cada casilla.",
        ],
        follow_arrows: [
            "Adivina cada palabra. Escríbela siguiendo la flecha.",
            "Lee cada definición y escribe la palabra en el sentido de su flecha.",
        ],
        place_words: [
            "Cuenta las letras. Escribe cada palabra en su sitio.",
            "Coloca cada palabra en la cuadrícula, según su longitud y los cruces.",
        ],
        join_parts: [
            "Une los trozos para formar palabras.",
            "Une los trozos que forman una palabra y escribe esa palabra.",
        ],
        fill_digits: [
            "Escribe los números que faltan.",
            "Completa la cuadrícula siguiendo la regla de abajo.",
        ],
        stick_pictures: [
            "Recorta los dibujos. Pégalos en su sitio.",
            "Recorta los dibujos y pega cada uno en su sitio de la cuadrícula.",
        ],
        ringed_letters: "La primera letra de cada palabra está en un círculo.",
        first_letters: "Primeras letras",
        word_bank: "Palabras para usar",
    },
};
