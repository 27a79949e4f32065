//! English. `Language` documents each item.

use super::labels::{Counted, KindLabels, Labels, PupilLabels, Rule};

pub const LETTER_WEIGHTS: [u8; 26] = [
    82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2,
    20, 1,
];
pub const OWN_LETTERS: &[(char, u8)] = &[];
pub const ACCENTED_LETTERS: &str = "É";
pub const ARTICLES: &[&str] = &["the", "a", "an"];
pub const MIXED: &str = "Mixed up: ";

pub const RUDE_WORDS: &str = "
    ARSE ASS BALLSACK BEANER BELLEND BIMBO BOLLOCK BONER BROTHEL BUGGER BUKKAKE BUTT CHINK CLIT
    COITUS CONDOM COON CRAP CUM CUNNILING DAGO DAMN DARKIE DARKY DOUCHE DYKE EJACUL ERECTION EROTIC
    FAG FANNY FAP FART FECK FELCH FELLAT FETISH GOOK GYPPO HANDJOB HOMO HONKY HOOKER HORNY IDIOT
    INCEST JAP JERKOFF JIGABOO JISM JIZ KIKE KINKY KNOB KYS LABIA LESBO LEZZ MASTURB MINGE MOLEST
    MORON MUFF NEGRO NIG NIPPLE NONCE NUDE NYMPHO ORGASM ORGY PAEDO PAKI PECKER PEDO PERV PHALL
    PIKEY PIMP PISS POOF POON POOP PRICK PUBE PUBIC QUEEF QUEER QUIM RAGHEAD RAPE RAPING RAPIST
    RECTUM RIMJOB SCHLONG SCROT SEMEN SHAG SHAT SHEMALE SKANK SLAG SMEGMA SMUT SODOM SPASTIC SPAZ
    SPERM SPIC SPUNK SQUAW STFU SUCK SUICIDE TARD TESTICLE THOT TIT TOSSER TRANNY TURD TWAT VAG
    VULVA WANK WETBACK WILLY WOG WOP YID
";
pub const ADDED_RUDE_WORDS: &str = "
    AZZ BIATCH BTCH COK DIK FUC FUQ KOK KUM KUNT PHUK PRIK SECKS SHYT
";

pub static LABELS: Labels = Labels {
    name: "Name:",
    date: "Date:",
    key: "Answer key",
    solutions: "Solutions",
    rules: "How to play",
    contents: "Contents",
    puzzle_number: "No. #",
    solution_page: "Solution p. #",
    page: "p. #",
    colon: ": ",
    mixed: MIXED,
    rows: Counted("# row", "# rows"),
    columns: Counted("# column", "# columns"),
    letters: Counted("# letter", "# letters"),

    word_search: KindLabels {
        rule: Rule {
            name: "Word search",
            text: "Each word in the list is hidden in a straight line in the grid, without \
                spaces or hyphens. The arrows show the ways in which words read. A letter \
                may belong to several words.",
        },
        counted: Counted("# word search", "# word searches"),
    },
    word_search_levels: ["Easy", "Medium", "Hard", "Giant"],
    words_to_find: Counted("# word to find", "# words to find"),
    mystery: Rule { name: "Mystery word", text: "The letters left over spell the mystery word." },

    sudoku: KindLabels {
        rule: Rule {
            name: "Sudoku",
            text: "Fill the empty cells so that each row, each column and each box holds every \
                number once, from 1 up to the size of the grid.",
        },
        counted: Counted("# sudoku", "# sudoku"),
    },
    sudoku_levels: ["Easy", "Medium", "Hard", "Expert", "Diabolical"],
    sudoku_rule: "Each row, column and box holds the numbers 1 to # once.",
    jigsaw_rule: "Each row, column and region holds the numbers 1 to # once.",
    picture_rule: "Each picture goes once in each row, column and box.",
    diagonals: Rule {
        name: "Sudoku X",
        text: "The two shaded diagonals also hold each number once.",
    },
    jigsaw: Rule {
        name: "Jigsaw sudoku",
        text: "The regions with thick borders take the place of boxes.",
    },
    killer: Rule {
        name: "Killer sudoku",
        text: "The numbers in a dashed cage are all different, and add up to the total in \
            its corner.",
    },
    cage_pieces: "Pieces with the same letter are one cage.",
    thermo: Rule {
        name: "Thermo sudoku",
        text: "The numbers rise along each thermometer, starting from its bulb.",
    },

    criss_cross: KindLabels {
        rule: Rule {
            name: "Criss-cross",
            text: "Each word starts in the cell that has its number, one letter to a cell, \
                without accents or spaces.",
        },
        counted: Counted("# criss-cross", "# criss-crosses"),
    },
    fill_in: KindLabels {
        rule: Rule {
            name: "Fill-in",
            text: "Each word in the list has one place in the grid. Its length and the letters \
                already written show where.",
        },
        counted: Counted("# fill-in", "# fill-ins"),
    },
    crossword: KindLabels {
        rule: Rule {
            name: "Crossword",
            text: "The clues come in order, row by row and then column by column. Black cells \
                separate the words, and a single letter has no clue.",
        },
        counted: Counted("# crossword", "# crosswords"),
    },
    arrowword: KindLabels {
        rule: Rule {
            name: "Arrow word",
            text: "Each clue is in the grid. Its arrow shows where the word starts and which \
                way it runs.",
        },
        counted: Counted("# arrow word", "# arrow words"),
    },
    split_words: KindLabels {
        rule: Rule {
            name: "Split words",
            text: "Each beginning joins its ending to make a word.",
        },
        counted: Counted("# set of split words", "# sets of split words"),
    },
    three_parts: "Some words have a middle part.",
    decoys: "Careful: some endings are not used.",
    hints: "Hints",
    force: "Level #",
    level: "Level #",
    across: "Across",
    down: "Down",
    mystery_cells: "The cells with circled numbers spell the mystery word.",
    words_to_place: Counted("# word to place", "# words to place"),

    pupil: PupilLabels {
        first_name: "First name:",
        find_words: [
            "Look for each word in the grid and circle it.",
            "Find each word in the grid, circle it, then tick it off the list.",
        ],
        find_pictures: [
            "Say what each picture is. Circle that word in the grid.",
            "Name each picture, then circle that word in the grid.",
        ],
        find_clues: [
            "Guess each word. Circle it in the grid.",
            "Work out the word for each clue, then circle it in the grid.",
        ],
        write_clues: [
            "Guess each word. Write one letter in each box.",
            "Read each clue, then write the word in the grid, one letter in each box.",
        ],
        write_pictures: [
            "Write the name of each picture in the boxes.",
            "Write the name of each picture where its arrow points, one letter in each box.",
        ],
        follow_arrows: [
            "Guess each word. Follow the arrow to write it.",
            "Read each clue, then write the word in the direction of its arrow.",
        ],
        place_words: [
            "Count the letters. Write each word in its place.",
            "Fit each word into the grid, using its length and where it crosses others.",
        ],
        join_parts: [
            "Join the parts to make words.",
            "Join the parts that make a word, then write that word.",
        ],
        fill_digits: [
            "Write the missing numbers.",
            "Fill in the grid, following the rule below it.",
        ],
        stick_pictures: [
            "Cut out the pictures. Stick them in their places.",
            "Cut out the pictures, then stick each in its place in the grid.",
        ],
        ringed_letters: "The first letter of each word is in a ring.",
        first_letters: "First letters",
        word_bank: "Words to use",
    },
};

