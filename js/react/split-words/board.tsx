"use client";

import type { CSSProperties, ReactElement } from "react";
import {
  sidesOf,
  wordsMade,
  type JoinedParts,
  type Side,
  type SplitWordsGame,
} from "../../play/split-words-state.js";
import {
  createSplitWordsGame,
  playSplitWords,
  type PlayableSplitWords,
} from "../../play/split-words.js";
import { listOf, membersOf } from "../../play/saved.js";
import { flag, HintOrRestart, hueOf, Layout } from "../layout.js";
import { Picture } from "../picture.js";
import { useGame, type BoardProps, type Note } from "../use-game.js";
import { translator } from "../wording.js";
import { SPLIT_WORDS } from "./wording.js";

const isSolved = ({ joined, puzzle }: SplitWordsGame): boolean =>
  joined.length === puzzle.left.length;

/** Plays mots coupés. */
export function SplitWordsBoard(
  props: BoardProps<PlayableSplitWords, SplitWordsGame>,
): ReactElement {
  const session = useGame(props, createSplitWordsGame, playSplitWords, isSolved);
  const { game, common, play } = session;
  const { puzzle, joined, picked, missed, hinted } = game;
  const t = translator(SPLIT_WORDS, session.language);
  const [sides, made] = [sidesOf(game), wordsMade(game)];
  const pairs = Array.from(listOf(props.puzzle.pairs), membersOf);
  const spelt = (parts: JoinedParts) =>
    sides.flatMap((side) => puzzle[side]?.[parts[side] ?? -1] ?? []).join(" + ");

  let note: Note = { text: hinted ? t("hinted", spelt(hinted)) : t("start") };
  const clue = puzzle.clues?.[picked.left ?? -1];
  if (clue) note = { text: `${puzzle.left[picked.left ?? -1]}… ${clue}` };
  if (missed) note = { text: t("missed", spelt(missed)), tone: "bad" };

  function pick(side: Side, index: number): void {
    const word = wordsMade(play({ type: "pick", side, index }))[made.length];
    if (word !== undefined) session.say(common("foundWord", puzzle.words[word] ?? ""), "good");
  }

  const clues = [...(puzzle.clues?.entries() ?? [])].filter(([, text]) => text);
  const side = (
    <>
      {clues.length > 0 && (
        <div className="mots-panel">
          <b>{t("clues")}</b>
          <ul>
            {clues.map(([word, text]) => (
              <li key={word}>
                <b>{puzzle.left[word]}…</b> {made.includes(word) ? <del>{text}</del> : text}
              </li>
            ))}
          </ul>
        </div>
      )}
      {made.length > 0 && (
        <ul className="mots-words">
          {made.map((word, order) => (
            <li key={word} style={hueOf(order)} data-found="">
              {puzzle.words[word]}
            </li>
          ))}
        </ul>
      )}
      <HintOrRestart
        state={session}
        hint={() => play({ type: "hint" })}
        restart={() => play({ type: "restart" })}
      />
    </>
  );

  return (
    <Layout
      state={session}
      kind="split-words"
      heading={common("found", joined.length, puzzle.left.length)}
      note={note}
      side={side}
      rule={t("rule")}
    >
      <div
        className="mots-parts notranslate"
        style={{ "--_rows": puzzle.right.length } as CSSProperties}
      >
        {sides.map((column) => (
          <div key={column} role="group" aria-label={t(column)} data-side={column}>
            {puzzle[column]?.map((part, index) => {
              const order = joined.findIndex((parts) => parts[column] === index);
              return (
                <button
                  key={index}
                  type="button"
                  style={order < 0 ? undefined : hueOf(order)}
                  aria-pressed={picked[column] === index}
                  aria-disabled={order >= 0 || undefined}
                  data-found={flag(order >= 0)}
                  data-hinted={flag(hinted?.[column] === index)}
                  data-wrong={flag(missed?.[column] === index)}
                  onClick={() => pick(column, index)}
                >
                  {column === "left" && <Picture src={pairs[index]?.picture} />}
                  {part}
                </button>
              );
            })}
          </div>
        ))}
      </div>
    </Layout>
  );
}
