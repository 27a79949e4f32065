import type { WordsByGrade } from "../bank.js";

export const ESCOLA: WordsByGrade = [
  "lápis cola livro mesa papel giz aula sala tinta amigo escola mochila",
  "aluno régua lousa caneta estojo letra pátio lanche número caderno borracha professora",
  "recreio tesoura leitura desenho prova turma colega cadeira apontador",
  "ditado agenda quadra merenda diretor tabuada alfabeto uniforme biblioteca",
  "boletim história ciências redação compasso cartolina geografia matemática dicionário",
  "pesquisa gramática esquadro apostila exercício formatura calendário",
  "disciplina matrícula laboratório transferidor seminário vestibular avaliação",
];
