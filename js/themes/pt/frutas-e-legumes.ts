import type { WordsByGrade } from "../bank.js";

export const FRUTAS_E_LEGUMES: WordsByGrade = [
  "uva maçã pera limão manga melão caju milho mamão banana tomate batata laranja",
  "jaca figo alface cebola goiaba feijão alho couve morango cenoura abacaxi melancia",
  "abacate pepino ameixa cereja pêssego açaí amora abóbora maracujá",
  "acerola repolho ervilha chuchu quiabo caqui mandioca brócolis beterraba tangerina",
  "pitanga pimentão rabanete espinafre berinjela abobrinha carambola jabuticaba",
  "graviola cupuaçu inhame agrião rúcula framboesa lentilha couve-flor",
  "alcachofra tamarindo aspargo jenipapo mandioquinha nectarina escarola",
];
