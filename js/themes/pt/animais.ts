import type { WordsByGrade } from "../bank.js";

export const ANIMAIS: WordsByGrade = [
  "gato pato vaca leão sapo urso lobo rato peixe tigre porco zebra cavalo macaco cachorro",
  "coelho girafa ovelha cobra galo cabra onça tatu arara galinha elefante",
  "jacaré tucano coruja baleia raposa abelha formiga camelo borboleta tartaruga",
  "pinguim golfinho papagaio capivara tubarão canguru gorila esquilo preguiça",
  "tamanduá leopardo lontra gavião avestruz crocodilo hipopótamo beija-flor",
  "camaleão flamingo búfalo sucuri chimpanzé rinoceronte andorinha lobo-guará",
  "jaguatirica ariranha dromedário antílope orangotango seriema salamandra",
];
