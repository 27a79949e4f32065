import type { WordsByGrade } from "../bank.js";

export const NATUREZA: WordsByGrade = [
  "sol lua mar rio flor chuva céu folha pedra água vento árvore nuvem",
  "lago terra areia praia ilha campo grama raiz fruto estrela floresta",
  "semente vulcão deserto oceano trovão tronco galho montanha arco-íris",
  "caverna riacho lagoa colina neblina cachoeira relâmpago tempestade",
  "cerrado pantanal caatinga nascente orvalho geleira planície horizonte",
  "planalto mangue pântano savana penhasco vegetação correnteza atmosfera",
  "ecossistema manguezal restinga estuário arquipélago cordilheira afluente",
];
