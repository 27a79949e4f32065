import type { GENERAL_REASONS, PuzzleErrorCode, PuzzleErrorReason } from "../errors.js";
import { naming, type Wording } from "./phrase.js";

/** The reasons that add nothing to their code and their facts. */
type General = (typeof GENERAL_REASONS)[PuzzleErrorCode] | "type" | "range" | "choice";

/** What each other reason says. Where a fact is missing, its code's wordings serve. */
export const BY_REASON: Record<Exclude<PuzzleErrorReason, General>, Wording[]> = {
  "all-too-long": [
    {
      fr: "Tous les mots sont trop longs pour cette grille. Prenez-en une plus grande.",
      en: "Every word is too long for this grid. Use a larger one.",
      pt: "Todas as palavras são longas demais para esta grade. Use uma maior.",
      es: "Todas las palabras son demasiado largas para esta cuadrícula. Use una mayor.",
      de: "Alle Wörter sind für dieses Gitter zu lang. Wählen Sie ein größeres.",
    },
  ],
  "too-short": [
    {
      fr: "Chaque mot doit avoir au moins deux lettres. À corriger : {words}.",
      en: "Each word needs at least two letters. Correct {words}.",
      pt: "Cada palavra precisa de pelo menos duas letras. Corrija {words}.",
      es: "Cada palabra necesita al menos dos letras. Corrija {words}.",
      de: "Jedes Wort braucht mindestens zwei Buchstaben. Korrigieren Sie {words}.",
    },
  ],
  blank: naming({
    fr: "Une définition ou une étiquette n’a pas de mot",
    en: "A clue or a label has no word",
    pt: "Uma dica ou um rótulo está sem palavra",
    es: "Una definición o una etiqueta no tiene palabra",
    de: "Zu einem Hinweis oder einer Beschriftung fehlt das Wort",
  }),
  digit: naming({
    fr: "Un mot contient un chiffre, à écrire en lettres",
    en: "A word holds a digit, which must be spelt out",
    pt: "Uma palavra contém um algarismo, que deve ser escrito por extenso",
    es: "Una palabra contiene una cifra, que debe escribirse con letras",
    de: "Ein Wort enthält eine Ziffer, die ausgeschrieben werden muss",
  }),
  "control-character": [
    {
      fr: "Un mot contient un caractère invisible. Retapez-le : {words}.",
      en: "A word holds an invisible character. Type it again: {words}.",
      pt: "Uma palavra contém um caractere invisível. Digite-a de novo: {words}.",
      es: "Una palabra contiene un carácter invisible. Escríbala de nuevo: {words}.",
      de: "Ein Wort enthält ein unsichtbares Zeichen. Tippen Sie es neu: {words}.",
    },
  ],
  alphabet: naming({
    fr: "Cette grille ne prend que les lettres de A à Z",
    en: "This grid takes only the letters from A to Z",
    pt: "Esta grade só aceita as letras de A a Z",
    es: "Esta cuadrícula solo admite las letras de la A a la Z",
    de: "Dieses Gitter nimmt nur die Buchstaben von A bis Z auf",
  }),
  clue: [
    {
      fr: "Une définition contient sa réponse. Reformulez celle de {words}.",
      en: "A clue holds its answer. Reword the one for {words}.",
      pt: "Uma dica contém a resposta. Reescreva a de {words}.",
      es: "Una definición contiene su respuesta. Reformule la de {words}.",
      de: "Ein Hinweis enthält seine Lösung. Formulieren Sie den für {words} um.",
    },
  ],
  repeat: [
    {
      when: ({ field }) => field === "mysteryWord",
      fr: "Le mot mystère est aussi un mot de la grille, ce qui le trahit. Choisissez-en un autre.",
      en: "The mystery word is also a word of the grid, which gives it away. Choose another.",
      pt: "A palavra misteriosa também está na grade, o que a revela. Escolha outra.",
      es: "La palabra misteriosa también está en la cuadrícula, lo que la delata. Elija otra.",
      de: "Das Lösungswort steht auch im Gitter, was es verrät. Wählen Sie ein anderes.",
    },
    {
      when: ({ words, other }) => other !== undefined && String(words) !== other,
      fr: "{words} a les mêmes lettres qu’un autre mot de la liste. Gardez-en un seul.",
      en: "{words} has the same letters as another word of the list. Keep one of them.",
      pt: "{words} tem as mesmas letras que outra palavra da lista. Deixe só uma.",
      es: "{words} tiene las mismas letras que otra palabra de la lista. Deje solo una.",
      de: "{words} hat dieselben Buchstaben wie ein anderes Wort der Liste. Behalten Sie eines.",
    },
    {
      fr: "{words} figure deux fois, avec deux définitions. Gardez-en une.",
      en: "{words} is listed twice, with two clues. Keep one.",
      pt: "{words} aparece duas vezes, com duas dicas. Deixe só uma.",
      es: "{words} figura dos veces, con dos definiciones. Deje solo una.",
      de: "{words} steht zweimal in der Liste, mit zwei Hinweisen. Behalten Sie einen.",
    },
  ],
  "no-clue": [
    {
      fr: "Il manque une définition pour {words}. Ajoutez-en une, ou une image.",
      en: "There is no clue for {words}. Add one, or a picture.",
      pt: "Falta uma dica para {words}. Acrescente uma, ou uma figura.",
      es: "Falta una definición para {words}. Añada una, o un dibujo.",
      de: "Für {words} fehlt ein Hinweis. Ergänzen Sie einen, oder ein Bild.",
    },
  ],
  "no-picture": [
    {
      fr: "Il manque une image pour {words}. Mettez à côté du mot un émoji autre qu’un drapeau.",
      en: "There is no picture for {words}. Put an emoji beside the word, but not a flag.",
      pt: "Falta uma figura para {words}. Ponha ao lado da palavra um emoji que não seja uma bandeira.",
      es: "Falta un dibujo para {words}. Ponga junto a la palabra un emoji que no sea una bandera.",
      de: "Für {words} fehlt ein Bild. Setzen Sie ein Emoji neben das Wort, aber keine Flagge.",
    },
  ],
  length: [
    {
      fr: "La grille est trop petite pour {words}. Il faut {suggestedSize} cases de côté.",
      en: "The grid is too small for {words}. It takes {suggestedSize} cells a side.",
      pt: "A grade é pequena demais para {words}. São necessárias {suggestedSize} casas de lado.",
      es: "La cuadrícula es demasiado pequeña para {words}. Hacen falta {suggestedSize} casillas de lado.",
      de: "Das Gitter ist für {words} zu klein. Es braucht {suggestedSize} Felder pro Seite.",
    },
    {
      fr: "La grille est trop petite pour {words}. Agrandissez-la, ou changez la liste.",
      en: "The grid is too small for {words}. Enlarge it, or change the list.",
      pt: "A grade é pequena demais para {words}. Aumente-a ou mude a lista.",
      es: "La cuadrícula es demasiado pequeña para {words}. Amplíela o cambie la lista.",
      de: "Das Gitter ist für {words} zu klein. Vergrößern Sie es oder ändern Sie die Liste.",
    },
  ],
  directions: [
    {
      fr: "Les mots ne peuvent pas prendre toutes les directions demandées. Ajoutez des mots, ou agrandissez la grille.",
      en: "The words cannot take every direction that was asked for. Add words, or use a larger grid.",
      pt: "As palavras não conseguem seguir todas as direções pedidas. Acrescente palavras ou aumente a grade.",
      es: "Las palabras no pueden seguir todas las direcciones pedidas. Añada palabras o amplíe la cuadrícula.",
      de: "Die Wörter können nicht alle gewünschten Richtungen einnehmen. Fügen Sie Wörter hinzu oder vergrößern Sie das Gitter.",
    },
  ],
  mystery: [
    {
      when: ({ absentLetters }) => Array.isArray(absentLetters),
      fr: "Le mot mystère demande des lettres que la grille n’a pas : {absentLetters}. Changez-le, ou ajoutez des mots.",
      en: "The mystery word needs letters that the grid lacks: {absentLetters}. Change it, or add words.",
      pt: "A palavra secreta precisa de letras que a grade não tem: {absentLetters}. Troque-a ou acrescente palavras.",
      es: "La palabra secreta necesita letras que la cuadrícula no tiene: {absentLetters}. Cámbiela o añada palabras.",
      de: "Das Lösungswort braucht Buchstaben, die im Gitter fehlen: {absentLetters}. Ändern Sie es oder fügen Sie Wörter hinzu.",
    },
    {
      when: ({ missingLetters }) => Number(missingLetters) > 0,
      fr: "Trop de cases restent autour du mot mystère. Lettres à ajouter à la liste : {missingLetters}.",
      en: "Too many cells are left for the mystery word. Letters to add to the list: {missingLetters}.",
      pt: "Sobram casas demais para a palavra secreta. Letras a acrescentar à lista: {missingLetters}.",
      es: "Quedan demasiadas casillas para la palabra secreta. Letras que añadir a la lista: {missingLetters}.",
      de: "Für das Lösungswort bleiben zu viele Felder. So viele Buchstaben fehlen in der Liste: {missingLetters}.",
    },
    {
      when: ({ spareLetters }) => Number(spareLetters) > 0,
      fr: "Trop peu de cases restent pour le mot mystère. Lettres à retirer de la liste : {spareLetters}.",
      en: "Too few cells are left for the mystery word. Letters to take off the list: {spareLetters}.",
      pt: "Sobram poucas casas para a palavra secreta. Letras a tirar da lista: {spareLetters}.",
      es: "Quedan muy pocas casillas para la palabra secreta. Letras que quitar de la lista: {spareLetters}.",
      de: "Für das Lösungswort bleiben zu wenige Felder. So viele Buchstaben hat die Liste zu viel: {spareLetters}.",
    },
    {
      fr: "Le mot mystère ne trouve pas sa place dans cette grille. Changez-le, ou changez la liste.",
      en: "The mystery word finds no place in this grid. Change it, or change the list.",
      pt: "A palavra secreta não encontra lugar nesta grade. Troque-a ou mude a lista.",
      es: "La palabra secreta no encuentra sitio en esta cuadrícula. Cámbiela o cambie la lista.",
      de: "Das Lösungswort findet in diesem Gitter keinen Platz. Ändern Sie es oder die Liste.",
    },
  ],
  crossing: [
    {
      fr: "Faute de lettre commune, aucun autre mot ne croise {words}. Ajoutez un mot, ou changez la liste.",
      en: "For want of a shared letter, no other word crosses {words}. Add a word, or change the list.",
      pt: "Por falta de letra em comum, nenhuma outra palavra cruza {words}. Acrescente uma palavra ou mude a lista.",
      es: "A falta de una letra común, ninguna otra palabra cruza {words}. Añada una palabra o cambie la lista.",
      de: "Ohne gemeinsamen Buchstaben kreuzt kein anderes Wort {words}. Fügen Sie ein Wort hinzu oder ändern Sie die Liste.",
    },
  ],
  room: [
    {
      when: ({ related }) => Array.isArray(related) && related.includes("keep"),
      fr: "Aucun mot ne peut remplacer {words} parmi ceux qui doivent rester. Gardez moins de mots, ou refaites la grille.",
      en: "No word can replace {words} among those that must stay. Keep fewer words, or make a new grid.",
      pt: "Nenhuma palavra substitui {words} entre as que devem ficar. Mantenha menos palavras ou refaça a grade.",
      es: "Ninguna palabra sustituye a {words} entre las que deben quedarse. Conserve menos palabras o rehaga la cuadrícula.",
      de: "Zwischen den bleibenden Wörtern lässt sich {words} nicht ersetzen. Behalten Sie weniger Wörter oder erzeugen Sie ein neues Gitter.",
    },
    {
      fr: "Aucun croisement ne convient pour {words}. Ajoutez des mots, ou changez la liste.",
      en: "No crossing suits {words}. Add words, or change the list.",
      pt: "Nenhum cruzamento serve para {words}. Acrescente palavras ou mude a lista.",
      es: "Ningún cruce sirve para {words}. Añada palabras o cambie la lista.",
      de: "Für {words} passt keine Kreuzung. Fügen Sie Wörter hinzu oder ändern Sie die Liste.",
    },
  ],
  slot: [
    {
      fr: "Aucun mot ne convient à un emplacement du modèle. Changez ses lettres ou ses cases noires.",
      en: "No word suits one place of the template. Change its letters or its blocks.",
      pt: "Nenhuma palavra serve para um lugar do modelo. Mude as suas letras ou as casas pretas.",
      es: "Ninguna palabra sirve para un hueco de la plantilla. Cambie sus letras o sus casillas negras.",
      de: "An eine Stelle der Vorlage passt kein Wort. Ändern Sie ihre Buchstaben oder ihre schwarzen Felder.",
    },
  ],
  "no-new-list": [
    {
      fr: "Ces mots ne donnent plus de grille différente. Ajoutez des mots, ou demandez moins de grilles.",
      en: "These words give no more different puzzles. Add words, or ask for fewer puzzles.",
      pt: "Estas palavras não dão mais jogos diferentes. Acrescente palavras ou peça menos jogos.",
      es: "Estas palabras no dan más juegos distintos. Añada palabras o pida menos juegos.",
      de: "Diese Wörter ergeben keine weiteren neuen Rätsel. Fügen Sie Wörter hinzu oder fordern Sie weniger Rätsel an.",
    },
  ],
  lexicon: [
    {
      fr: "Le lexique est trop petit pour cette grille. Ajoutez des mots, ou réduisez la grille.",
      en: "The lexicon is too small for this grid. Add words, or use a smaller grid.",
      pt: "O léxico é pequeno demais para esta grade. Acrescente palavras ou use uma grade menor.",
      es: "El léxico es demasiado pequeño para esta cuadrícula. Añada palabras o use una cuadrícula menor.",
      de: "Der Wortschatz ist für dieses Gitter zu klein. Fügen Sie Wörter hinzu oder wählen Sie ein kleineres Gitter.",
    },
  ],
  uncut: [
    {
      // The whole list was wanted, so there may be no number of words to lower.
      when: ({ needed, available, words }) =>
        Array.isArray(words) && needed === Number(available) + words.length,
      fr: "{why} Retirez ou remplacez ce qui ne se coupe pas.",
      en: "{why} Remove or replace what cannot be cut.",
      pt: "{why} Retire ou troque o que não se corta.",
      es: "{why} Quite o cambie lo que no se corta.",
      de: "{why} Entfernen oder ersetzen Sie, was sich nicht teilen lässt.",
    },
    {
      when: ({ needed }) => needed !== undefined,
      fr: "{why} Changez la liste, ou demandez moins de mots.",
      en: "{why} Change the list, or ask for fewer words.",
      pt: "{why} Mude a lista ou peça menos palavras.",
      es: "{why} Cambie la lista o pida menos palabras.",
      de: "{why} Ändern Sie die Liste oder fordern Sie weniger Wörter an.",
    },
    { fr: "{why}", en: "{why}", pt: "{why}", es: "{why}", de: "{why}" },
    {
      fr: "Trop peu de mots se coupent entre deux syllabes. Ajoutez des mots plus longs, ou demandez-en moins.",
      en: "Too few words can be cut between syllables. Add longer words, or ask for fewer.",
      pt: "Poucas palavras podem ser cortadas entre sílabas. Acrescente palavras mais longas ou peça menos.",
      es: "Muy pocas palabras se pueden cortar entre sílabas. Añada palabras más largas o pida menos.",
      de: "Zu wenige Wörter lassen sich zwischen Silben trennen. Fügen Sie längere Wörter hinzu oder fordern Sie weniger an.",
    },
  ],
  "three-parts": [
    {
      fr: "Ce niveau demande au moins deux mots de trois syllabes. Ajoutez-en, ou changez de niveau.",
      en: "This level needs two words of three syllables or more. Add some, or change the level.",
      pt: "Este nível pede pelo menos duas palavras de três sílabas. Acrescente-as ou mude de nível.",
      es: "Este nivel necesita al menos dos palabras de tres sílabas. Añádalas o cambie de nivel.",
      de: "Diese Stufe braucht mindestens zwei Wörter mit drei Silben. Ergänzen Sie welche oder ändern Sie die Stufe.",
    },
  ],
  required: [
    {
      fr: "Il manque le réglage {field}.",
      en: "The setting {field} is missing.",
      pt: "Falta a opção {field}.",
      es: "Falta el ajuste {field}.",
      de: "Die Einstellung {field} fehlt.",
    },
  ],
  "unknown-option": [
    {
      fr: "Le réglage {field} n’existe pas.",
      en: "There is no setting named {field}.",
      pt: "A opção {field} não existe.",
      es: "El ajuste {field} no existe.",
      de: "Die Einstellung {field} gibt es nicht.",
    },
  ],
  character: [
    {
      fr: "La police n’a pas le caractère {character}. Retirez-le, ou changez de police.",
      en: "The font lacks the character {character}. Remove it, or use another font.",
      pt: "A fonte não tem o caractere {character}. Retire-o ou use outra fonte.",
      es: "La fuente no tiene el carácter {character}. Quítelo o use otra fuente.",
      de: "In der Schrift fehlt das Zeichen {character}. Entfernen Sie es oder wählen Sie eine andere Schrift.",
    },
  ],
  "no-solution": [
    {
      fr: "Cette grille n’a pas de solution. Vérifiez ses chiffres.",
      en: "This grid has no solution. Check its digits.",
      pt: "Esta grade não tem solução. Confira os números.",
      es: "Esta cuadrícula no tiene solución. Revise sus cifras.",
      de: "Dieses Gitter hat keine Lösung. Prüfen Sie die Ziffern.",
    },
  ],
  "several-solutions": [
    {
      fr: "Cette grille a plusieurs solutions. Il lui manque des chiffres.",
      en: "This grid has several solutions. It lacks some digits.",
      pt: "Esta grade tem várias soluções. Faltam números.",
      es: "Esta cuadrícula tiene varias soluciones. Le faltan cifras.",
      de: "Dieses Gitter hat mehrere Lösungen. Es fehlen Ziffern.",
    },
  ],
  page: [
    {
      fr: "Les mots ne tiennent pas sur la page. Retirez-en quelques-uns.",
      en: "The words do not fit on the page. Remove some.",
      pt: "As palavras não cabem na página. Retire algumas.",
      es: "Las palabras no caben en la página. Quite algunas.",
      de: "Die Wörter passen nicht auf die Seite. Entfernen Sie einige.",
    },
  ],
  busy: [
    {
      fr: "Il y a trop de demandes en ce moment. Réessayez dans un instant.",
      en: "There are too many requests at the moment. Try again shortly.",
      pt: "Há pedidos demais neste momento. Tente novamente daqui a pouco.",
      es: "Hay demasiadas solicitudes en este momento. Inténtelo de nuevo en un rato.",
      de: "Im Moment gibt es zu viele Anfragen. Versuchen Sie es gleich noch einmal.",
    },
  ],
  conflict: [
    {
      // Those three have plainer sentences of their own.
      when: ({ field }) => !["difficulty", "size", "variant"].includes(String(field)),
      fr: "Le réglage {field} ne va pas avec : {related}.",
      en: "The setting {field} does not go with: {related}.",
      pt: "A opção {field} não combina com: {related}.",
      es: "El ajuste {field} no es compatible con: {related}.",
      de: "Die Einstellung {field} passt nicht zu: {related}.",
    },
  ],
};
