import type { WordsByGrade } from "../bank.js";

export const CORPO_HUMANO: WordsByGrade = [
  "mão boca olho nariz dedo dente perna braço unha cabeça cabelo orelha barriga",
  "osso pele joelho ombro língua rosto testa costas umbigo sangue coração",
  "queixo pescoço lábio pulso cintura polegar cílio cotovelo bochecha",
  "pulmão cérebro músculo veia garganta estômago esqueleto calcanhar tornozelo",
  "fígado crânio costela coluna gengiva pálpebra intestino sobrancelha",
  "artéria nervo tendão pupila retina vértebra clavícula mandíbula",
  "pâncreas esôfago traqueia diafragma cartilagem articulação laringe",
];
