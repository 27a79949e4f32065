import type { WordsByGrade } from "../bank.js";

export const BRASIL: WordsByGrade = [
  "praia sol rio mar rede arroz café bola mata samba feijão futebol",
  "Brasil onça arara caju açaí Bahia saci verde tucano amarelo bandeira carnaval",
  "Recife Manaus Pelé frevo forró farofa tapioca Brasília Amazônia feijoada",
  "Paraná Ceará Goiás Belém sertão Salvador capoeira guaraná Pantanal curupira",
  "cerrado caatinga Curitiba Maranhão Nordeste berimbau Fortaleza mandioca indígena",
  "acarajé moqueca jangada Corcovado chimarrão Pernambuco Tocantins pau-brasil",
  "Copacabana seringueira Tiradentes maracatu cordel república Ipiranga",
];
