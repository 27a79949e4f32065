//! German. `Language` documents each item.

use super::labels::{Counted, KindLabels, Labels, PupilLabels, Rule};

pub const LETTER_WEIGHTS: [u8; 26] = [
    60, 19, 31, 51, 170, 17, 30, 48, 76, 3, 12, 34, 25, 98, 23, 8, 1, 70, 76, 62, 38, 7, 19, 1, 1,
    11,
];
pub const OWN_LETTERS: &[(char, u8)] = &[('Ä', 8), ('Ö', 6), ('Ü', 8)];
pub const ACCENTED_LETTERS: &str = "É";
pub const ARTICLES: &[&str] = &["der", "die", "das", "ein", "eine"];
pub const MIXED: &str = "Gemischt: ";

pub const RUDE_WORDS: &str = "
    ARSCH BIMBO BLASEN BORDELL BUMS BUSEN DEPP DIRNE DOOF EJAKUL EREKTION EROTI FICK FIK FOTZE FURZ
    GEIL HEIL HODEN HOMO HURE IDIOT INZEST JUDENSAU KACK KAKA KANAKE KLITORIS KOTZ KRUPPEL MASTURB
    MOESE MONGO MOSE MUSCHI NEGER NIPPEL NSDAP NUTTE ONANI ORGASM ORGIE PADO PERVERS PIMMEL PIPI
    PISS POLACKE POPPEN PUFF PUPS SCHEIDE SCHEISS SCHLAMPE SCHWANZ SCHWUCHTEL SCHWUL SODOM SPACKO
    SPAST SPERMA SUIZID TITT TROTTEL TUNTE TUSSI VAGINA VOGELN VOTZE VULVA WICHS WIX ZIGEUNER
";
pub const ADDED_RUDE_WORDS: &str = "";

pub static LABELS: Labels = Labels {
    name: "Name:",
    date: "Datum:",
    key: "Lösung",
    solutions: "Lösungen",
    rules: "Spielregeln",
    contents: "Inhalt",
    puzzle_number: "Nr. #",
    solution_page: "Lösung S. #",
    page: "S. #",
    colon: ": ",
    mixed: MIXED,
    rows: Counted("# Zeile", "# Zeilen"),
    columns: Counted("# Spalte", "# Spalten"),
    letters: Counted("# Buchstabe", "# Buchstaben"),

    word_search: KindLabels {
        rule: Rule {
            name: "Wortsuchrätsel",
            text: "Jedes Wort der Liste ist in gerader Linie im Gitter versteckt, ohne \
                Leerzeichen und Bindestriche. Die Pfeile zeigen die Leserichtungen. Ein \
                Buchstabe kann zu mehreren Wörtern gehören.",
        },
        counted: Counted("# Wortsuchrätsel", "# Wortsuchrätsel"),
    },
    word_search_levels: ["Leicht", "Mittel", "Schwer", "Riesig"],
    words_to_find: Counted("# verstecktes Wort", "# versteckte Wörter"),
    mystery: Rule {
        name: "Lösungswort", text: "Die übrigen Buchstaben ergeben das Lösungswort."
    },

    sudoku: KindLabels {
        rule: Rule {
            name: "Sudoku",
            text: "Die leeren Felder sind so zu füllen, dass jede Zeile, jede Spalte und jeder \
                Block jede Zahl genau einmal enthält, von 1 bis zur Größe des Gitters.",
        },
        counted: Counted("# Sudoku", "# Sudokus"),
    },
    sudoku_levels: ["Leicht", "Mittel", "Schwer", "Experte", "Teuflisch"],
    sudoku_rule: "Jede Zeile, jede Spalte und jeder Block enthält die Zahlen 1 bis # einmal.",
    jigsaw_rule: "Jede Zeile, jede Spalte und jedes Gebiet enthält die Zahlen 1 bis # einmal.",
    picture_rule: "Jedes Bild kommt in jeder Zeile, jeder Spalte und jedem Block einmal vor.",
    diagonals: Rule {
        name: "X-Sudoku",
        text: "Auch die beiden grauen Diagonalen enthalten jede Zahl einmal.",
    },
    jigsaw: Rule {
        name: "Chaos-Sudoku", text: "Die dick umrandeten Gebiete ersetzen die Blöcke."
    },
    killer: Rule {
        name: "Killer-Sudoku",
        text: "Die Zahlen in einem gestrichelten Käfig sind alle verschieden, und ihre \
            Summe steht in der Ecke.",
    },
    cage_pieces: "Teile mit demselben Buchstaben bilden einen Käfig.",
    thermo: Rule {
        name: "Thermo-Sudoku",
        text: "Entlang jedes Thermometers steigen die Zahlen von der Kugel aus an.",
    },

    criss_cross: KindLabels {
        rule: Rule {
            name: "Kreuzgitter",
            text: "Jedes Wort beginnt im Feld mit seiner Nummer, ein Buchstabe pro Feld, ohne \
                Leerzeichen.",
        },
        counted: Counted("# Kreuzgitter", "# Kreuzgitter"),
    },
    fill_in: KindLabels {
        rule: Rule {
            name: "Gitterrätsel",
            text: "Jedes Wort der Liste hat genau einen Platz im Gitter. Seine Länge und die \
                schon eingetragenen Buchstaben verraten ihn.",
        },
        counted: Counted("# Gitterrätsel", "# Gitterrätsel"),
    },
    crossword: KindLabels {
        rule: Rule {
            name: "Kreuzworträtsel",
            text: "Die Fragen stehen der Reihe nach, Zeile für Zeile und dann Spalte für \
                Spalte. Schwarze Felder trennen die Wörter, und ein einzelner Buchstabe hat \
                keine Frage.",
        },
        counted: Counted("# Kreuzworträtsel", "# Kreuzworträtsel"),
    },
    arrowword: KindLabels {
        rule: Rule {
            name: "Schwedenrätsel",
            text: "Jede Frage steht im Gitter. Ihr Pfeil zeigt, wo das Wort beginnt und in \
                welche Richtung es läuft.",
        },
        counted: Counted("# Schwedenrätsel", "# Schwedenrätsel"),
    },
    split_words: KindLabels {
        rule: Rule {
            name: "Wortteile",
            text: "Jeder Wortanfang ergibt mit seinem Ende ein Wort.",
        },
        counted: Counted("# Rätsel mit Wortteilen", "# Rätsel mit Wortteilen"),
    },
    three_parts: "Manche Wörter haben ein Mittelstück.",
    decoys: "Achtung: Manche Enden bleiben übrig.",
    hints: "Hinweise",
    force: "Stufe #",
    level: "Stufe #",
    across: "Waagerecht",
    down: "Senkrecht",
    mystery_cells: "Die Felder mit den eingekreisten Zahlen ergeben das Lösungswort.",
    words_to_place: Counted("# Wort zum Eintragen", "# Wörter zum Eintragen"),

    pupil: PupilLabels {
        first_name: "Vorname:",
        find_words: [
            "Suche jedes Wort im Gitter und kreise es ein.",
            "Finde jedes Wort im Gitter, kreise es ein und hake es in der Liste ab.",
        ],
        find_pictures: [
            "Sag, was auf jedem Bild ist. Kreise das Wort im Gitter ein.",
            "Benenne jedes Bild und kreise das Wort im Gitter ein.",
        ],
        find_clues: [
            "Errate jedes Wort. Kreise es im Gitter ein.",
            "Finde zu jedem Hinweis das Wort und kreise es im Gitter ein.",
        ],
        write_clues: [
            "Errate jedes Wort. Schreibe in jedes Kästchen einen Buchstaben.",
            "Lies jeden Hinweis und trage das Wort ein, einen Buchstaben pro Kästchen.",
        ],
        write_pictures: [
            "Schreibe zu jedem Bild das Wort in die Kästchen.",
            "Trage zu jedem Bild das Wort in Pfeilrichtung ein, einen Buchstaben pro Kästchen.",
        ],
        follow_arrows: [
            "Errate jedes Wort. Schreibe es dorthin, wohin der Pfeil zeigt.",
            "Lies jeden Hinweis und trage das Wort in Pfeilrichtung ein.",
        ],
        place_words: [
            "Zähle die Buchstaben. Schreibe jedes Wort an seinen Platz.",
            "Trage jedes Wort ins Gitter ein. Achte auf seine Länge und die Kreuzungen.",
        ],
        join_parts: [
            "Verbinde die Teile zu Wörtern.",
            "Verbinde die Teile, die ein Wort ergeben, und schreibe das Wort auf.",
        ],
        fill_digits: [
            "Schreibe die fehlenden Zahlen.",
            "Fülle das Gitter nach der Regel darunter aus.",
        ],
        stick_pictures: [
            "Schneide die Bilder aus. Klebe sie an ihren Platz.",
            "Schneide die Bilder aus und klebe jedes an seinen Platz im Gitter.",
        ],
        ringed_letters: "Der erste Buchstabe jedes Wortes steht in einem Kreis.",
        first_letters: "Anfangsbuchstaben",
        word_bank: "Diese Wörter brauchst du",
    },
};
