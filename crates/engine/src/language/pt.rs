//! Portuguese. `Language` documents each item.

use super::labels::{Counted, KindLabels, Labels, PupilLabels, Rule};

pub const LETTER_WEIGHTS: [u8; 26] = [
    146, 10, 39, 50, 126, 10, 13, 13, 62, 4, 1, 28, 47, 50, 107, 25, 12, 65, 78, 43, 46, 17, 1, 2,
    1, 5,
];
pub const OWN_LETTERS: &[(char, u8)] = &[];
pub const ACCENTED_LETTERS: &str = "ÃÃÃÁÁÁÇÇÇÉÉÍÍÓÓÊÂÔÕÚ";
pub const ARTICLES: &[&str] = &["o", "a", "os", "as", "um", "uma", "uns", "umas"];
pub const MIXED: &str = "Misturado: ";

pub const RUDE_WORDS: &str = "
    ARROMBAD BABACA BAITOLA BICHA BILAU BOCETA BOIOLA BOQUETE BORDEL BOSTA BROCHA BROCHE BROXA
    BUCETA BUNDA CABRAO CACETE CAGA CAGUEI CARAI CARALHO CHANA CHOTA CHUPA CLITORIS COCO COITO
    COLHAO COLHOES CONA CORNO CRETINO CRIOULO CUS CUZAO CUZINHO CUZUD EJACUL ENRABA ERECAO EROTIC
    ESCROT ESPERMA ESTUPID ESTUPR FDP FODA FODE FODI FODO FUDE FUDI FUFA GOZA GOZO GRELO IDIOTA
    IMBECIL INCESTO KCT KRL MAMADA MAMILO MARICA MASTURB MERDA MIJA MIJO MONGOL ORGASM ORGIA OTARI
    PANELEIR PEDOFIL PEIDA PEIDO PENTELH PEPECA PICA PICHA PILA PINTO PIRANHA PIROCA PORRA PQP
    PROSTITU PUNHET PUTA PUTEIRO PUTINHA PUTO QUENGA RABUDA RETARDAD ROLA SACANA SAFAD SAPATAO
    SAPATONA SIRIRICA SODOM SUICID SURUBA TARAD TESAO TESTICUL TESUD TETA TNC TRANSA TRAVECO TREPADA
    VADIA VAGABUND VAGINA VIADINHO VIADO VSF VULVA XANA XERECA XIXI XOTA
";
pub const ADDED_RUDE_WORDS: &str = "
    BCT BOST BUCET CARALH CUZ FOD FUD KAGA KARAI KARALH KOKO KUZAO MERD PORA PUNHE PUT VIAD XOXOT
";

pub static LABELS: Labels = Labels {
    name: "Nome:",
    date: "Data:",
    key: "Solução",
    solutions: "Soluções",
    rules: "Como jogar",
    contents: "Sumário",
    puzzle_number: "Nº #",
    solution_page: "Solução p. #",
    page: "p. #",
    colon: ": ",
    mixed: MIXED,
    rows: Counted("# linha", "# linhas"),
    columns: Counted("# coluna", "# colunas"),
    letters: Counted("# letra", "# letras"),

    word_search: KindLabels {
        rule: Rule {
            name: "Caça-palavras",
            text: "Cada palavra da lista está escondida em linha reta, sem espaços nem hífens. \
                As setas indicam os sentidos de leitura. Uma letra pode servir para várias \
                palavras.",
        },
        counted: Counted("# caça-palavras", "# caça-palavras"),
    },
    word_search_levels: ["Fácil", "Médio", "Difícil", "Gigante"],
    words_to_find: Counted("# palavra para encontrar", "# palavras para encontrar"),
    mystery: Rule {
        name: "Palavra secreta",
        text: "As letras que sobram formam a palavra secreta.",
    },

    sudoku: KindLabels {
        rule: Rule {
            name: "Sudoku",
            text: "É preciso preencher as casas vazias para que cada linha, cada coluna e cada \
                bloco contenha cada número uma só vez, de 1 até o tamanho do quadro.",
        },
        counted: Counted("# sudoku", "# sudokus"),
    },
    sudoku_levels: ["Fácil", "Médio", "Difícil", "Especialista", "Diabólico"],
    sudoku_rule: "Cada linha, coluna e bloco contém uma vez os números de 1 a #.",
    jigsaw_rule: "Cada linha, coluna e região contém uma vez os números de 1 a #.",
    picture_rule: "Cada figura aparece uma só vez em cada linha, coluna e bloco.",
    diagonals: Rule {
        name: "Sudoku X",
        text: "As duas diagonais sombreadas também contêm cada número uma vez.",
    },
    jigsaw: Rule {
        name: "Sudoku irregular",
        text: "As regiões de borda grossa substituem os blocos.",
    },
    killer: Rule {
        name: "Sudoku killer",
        text: "Em cada área tracejada, os números são todos diferentes e a soma deles está \
            no canto.",
    },
    cage_pieces: "Os pedaços com a mesma letra formam uma só área.",
    thermo: Rule {
        name: "Sudoku termômetro",
        text: "Ao longo de cada termômetro, os números aumentam a partir do bulbo.",
    },

    criss_cross: KindLabels {
        rule: Rule {
            name: "Cruzadinha",
            text: "Cada palavra começa na casa que tem o seu número, uma letra por casa, sem \
                acentos nem espaços.",
        },
        counted: Counted("# cruzadinha", "# cruzadinhas"),
    },
    fill_in: KindLabels {
        rule: Rule {
            name: "Encaixa-palavras",
            text: "Cada palavra da lista tem um só lugar no quadro. O tamanho dela e as letras \
                já escritas mostram qual é.",
        },
        counted: Counted("# encaixa-palavras", "# encaixa-palavras"),
    },
    crossword: KindLabels {
        rule: Rule {
            name: "Palavras cruzadas",
            text: "As definições vêm em ordem, linha por linha e depois coluna por coluna. As \
                casas pretas separam as palavras, e uma letra sozinha não tem definição.",
        },
        counted: Counted("# jogo de palavras cruzadas", "# jogos de palavras cruzadas"),
    },
    arrowword: KindLabels {
        rule: Rule {
            name: "Cruzadas diretas",
            text: "Cada definição está no quadro. A seta mostra onde a palavra começa e em que \
                sentido se escreve.",
        },
        counted: Counted("# jogo de cruzadas diretas", "# jogos de cruzadas diretas"),
    },
    split_words: KindLabels {
        rule: Rule {
            name: "Palavras partidas",
            text: "Cada começo se liga ao seu final para formar uma palavra.",
        },
        counted: Counted("# jogo de palavras partidas", "# jogos de palavras partidas"),
    },
    three_parts: "Algumas palavras têm um pedaço no meio.",
    decoys: "Atenção: alguns finais não são usados.",
    hints: "Dicas",
    force: "Nível #",
    level: "Nível #",
    across: "Horizontais",
    down: "Verticais",
    mystery_cells: "As casas com um número num círculo formam a palavra secreta.",
    words_to_place: Counted("# palavra para encaixar", "# palavras para encaixar"),

    pupil: PupilLabels {
        first_name: "Nome:",
        find_words: [
            "Procure cada palavra na grade e circule-a.",
            "Encontre cada palavra na grade, circule-a e marque-a na lista.",
        ],
        find_pictures: [
            "Diga o nome de cada figura. Circule essa palavra na grade.",
            "Descubra o nome de cada figura e circule essa palavra na grade.",
        ],
        find_clues: [
            "Adivinhe cada palavra. Circule-a na grade.",
            "Descubra a palavra de cada dica e circule-a na grade.",
        ],
        write_clues: [
            "Adivinhe cada palavra. Escreva uma letra em cada casa.",
            "Leia cada dica e escreva a palavra na grade, uma letra em cada casa.",
        ],
        write_pictures: [
            "Escreva o nome de cada figura nas casas.",
            "Escreva o nome de cada figura seguindo a seta, uma letra em cada casa.",
        ],
        follow_arrows: [
            "Adivinhe cada palavra. Escreva-a seguindo a seta.",
            "Leia cada dica e escreva a palavra no sentido da seta.",
        ],
        place_words: [
            "Conte as letras. Escreva cada palavra no seu lugar.",
            "Encaixe cada palavra na grade, pelo tamanho e pelos cruzamentos.",
        ],
        join_parts: [
            "Ligue os pedaços para formar palavras.",
            "Ligue os pedaços que formam uma palavra e escreva essa palavra.",
        ],
        fill_digits: [
            "Escreva os números que faltam.",
            "Complete a grade seguindo a regra abaixo.",
        ],
        stick_pictures: [
            "Recorte as figuras. Cole-as no lugar certo.",
            "Recorte as figuras e cole cada uma no seu lugar na grade.",
        ],
        ringed_letters: "A primeira letra de cada palavra está num círculo.",
        first_letters: "Primeiras letras",
        word_bank: "Palavras para usar",
    },
};
