import type { WordsByGrade } from "../bank.js";

export const FESTAS: WordsByGrade = [
  "bolo vela balão doce festa dança Natal amigo suco música pipoca presente",
  "samba Páscoa milho rojão coelho chapéu palhaço convite família carnaval",
  "confete máscara desfile paçoca sorvete fantasia fogueira brigadeiro aniversário",
  "forró frevo canjica pamonha enfeite surpresa parabéns quadrilha casamento",
  "arraial sanfona presépio panetone pescaria serpentina bandeirinha",
  "folia quermesse maracatu tamborim marchinha procissão formatura tradição",
  "alegoria sambódromo celebração cerimônia estandarte folguedo banquete",
];
