import type { WordsByGrade } from "../bank.js";

export const ESPORTES: WordsByGrade = [
  "bola gol jogo rede time pular nadar campo apito correr futebol",
  "judô vôlei tênis surfe remo luta salto quadra camisa corrida natação",
  "goleiro medalha piscina raquete torcida atleta troféu basquete bicicleta",
  "estádio campeão xadrez caratê ciclismo capoeira handebol ginástica",
  "árbitro torneio maratona chuteira atacante zagueiro atletismo treinador",
  "esgrima hipismo canoagem pênalti olimpíada escanteio patinação campeonato",
  "triatlo arremesso revezamento artilheiro iatismo modalidade adversário",
];
