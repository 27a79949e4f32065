//! The fixed words of a page. They address nobody, since children and adults read the same sheet.

use mots_engine::Language;

/// A phrase in the singular and the plural. `#` stands for the count.
pub struct Counted(&'static str, &'static str);

impl Counted {
    pub fn of(&self, count: usize) -> String {
        numbered(if count == 1 { self.0 } else { self.1 }, count)
    }
}

/// `phrase` with `number` in place of its `#`.
pub fn numbered(phrase: &str, number: usize) -> String {
    phrase.replace('#', &number.to_string())
}

pub struct Labels {
    pub word_search: &'static str,
    pub name: &'static str,
    pub date: &'static str,
    pub key: &'static str,
    pub solutions: &'static str,
    pub rules: &'static str,
    pub puzzle_number: &'static str,
    pub solution_page: &'static str,
    pub mystery_word: &'static str,
    pub mystery_rule: &'static str,
    pub word_search_rule: &'static str,
    pub sudoku_rule: &'static str,
    pub book_sudoku_rule: &'static str,
    pub levels: [&'static str; 5],
    pub words_to_find: Counted,
    pub word_searches: Counted,
    pub sudokus: Counted,
    pub rows: Counted,
    pub columns: Counted,
    /// What comes before a list: French puts a space before its colon.
    pub colon: &'static str,
}

impl Labels {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::French => &FRENCH,
            Language::Portuguese => &PORTUGUESE,
            Language::English | Language::Spanish | Language::German => &ENGLISH,
        }
    }
}

static FRENCH: Labels = Labels {
    word_search: "Mots mêlés",
    name: "Nom :",
    date: "Date :",
    key: "Corrigé",
    solutions: "Solutions",
    rules: "Règles du jeu",
    puzzle_number: "N° #",
    solution_page: "Solution p. #",
    mystery_word: "Mot mystère",
    mystery_rule: "Les lettres restantes forment le mot mystère.",
    word_search_rule: "Chaque mot de la liste est caché en ligne droite dans la grille, sans \
        espace ni trait d’union. Les flèches indiquent les sens de lecture. Une lettre peut \
        servir à plusieurs mots.",
    sudoku_rule: "Chaque ligne, colonne et bloc contient une fois les nombres de 1 à #.",
    book_sudoku_rule: "Il faut remplir les cases vides pour que chaque ligne, chaque colonne et \
        chaque bloc contienne une seule fois chaque nombre, de 1 jusqu’à la taille de la grille.",
    levels: ["Facile", "Moyen", "Difficile", "Expert", "Diabolique"],
    words_to_find: Counted("# mot à retrouver", "# mots à retrouver"),
    word_searches: Counted("# grille de mots mêlés", "# grilles de mots mêlés"),
    sudokus: Counted("# sudoku", "# sudokus"),
    rows: Counted("# ligne", "# lignes"),
    columns: Counted("# colonne", "# colonnes"),
    colon: " : ",
};

static PORTUGUESE: Labels = Labels {
    word_search: "Caça-palavras",
    name: "Nome:",
    date: "Data:",
    key: "Solução",
    solutions: "Soluções",
    rules: "Como jogar",
    puzzle_number: "Nº #",
    solution_page: "Solução p. #",
    mystery_word: "Palavra secreta",
    mystery_rule: "As letras que sobram formam a palavra secreta.",
    word_search_rule: "Cada palavra da lista está escondida em linha reta, sem espaços nem \
        hífens. As setas indicam os sentidos de leitura. Uma letra pode servir para várias \
        palavras.",
    sudoku_rule: "Cada linha, coluna e bloco contém uma vez os números de 1 a #.",
    book_sudoku_rule: "É preciso preencher as casas vazias para que cada linha, cada coluna e \
        cada bloco contenha cada número uma só vez, de 1 até o tamanho do quadro.",
    levels: ["Fácil", "Médio", "Difícil", "Especialista", "Diabólico"],
    words_to_find: Counted("# palavra para encontrar", "# palavras para encontrar"),
    word_searches: Counted("# caça-palavras", "# caça-palavras"),
    sudokus: Counted("# sudoku", "# sudokus"),
    rows: Counted("# linha", "# linhas"),
    columns: Counted("# coluna", "# colunas"),
    colon: ": ",
};

static ENGLISH: Labels = Labels {
    word_search: "Word search",
    name: "Name:",
    date: "Date:",
    key: "Answer key",
    solutions: "Solutions",
    rules: "How to play",
    puzzle_number: "No. #",
    solution_page: "Solution p. #",
    mystery_word: "Mystery word",
    mystery_rule: "The letters left over spell the mystery word.",
    word_search_rule: "Each word in the list is hidden in a straight line in the grid, without \
        spaces or hyphens. The arrows show the ways in which words read. A letter may belong to \
        several words.",
    sudoku_rule: "Each row, column and box holds the numbers 1 to # once.",
    book_sudoku_rule: "Fill the empty cells so that each row, each column and each box holds \
        every number once, from 1 up to the size of the grid.",
    levels: ["Easy", "Medium", "Hard", "Expert", "Diabolical"],
    words_to_find: Counted("# word to find", "# words to find"),
    word_searches: Counted("# word search", "# word searches"),
    sudokus: Counted("# sudoku", "# sudoku"),
    rows: Counted("# row", "# rows"),
    columns: Counted("# column", "# columns"),
    colon: ": ",
};
