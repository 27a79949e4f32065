import { Box, Text, useInput, useStdout, type Key } from "ink";
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { randomSeed } from "@mots/engine";
import { toFailure } from "../failure.js";
import { inLanguage, joined, type Message } from "../language.js";
import { oneLine, wrapped } from "../printable.js";
import {
  afterKey,
  answerTo,
  chosenScreen,
  rowsOf,
  type Action,
  type Form,
  type Row,
} from "./form.js";
import { isStale, usePreview } from "./preview.js";
import { pathFor, save } from "./save.js";

const FORM_WIDTH = 29;
const LABEL_WIDTH = 11;
const VALUE_WIDTH = FORM_WIDTH - LABEL_WIDTH - 4;
/** The title, the status, the keys, and a last line left free so that the screen never scrolls. */
const OTHER_ROWS = 4;

export type ScreenProps = {
  initialForm: Form;
  initialStatus: string;
  canPlay: boolean;
  /** Ends the screen, to quit or to play the puzzle saved at `playPath`. */
  onLeave(form: Form, playPath?: string): void;
};

function useTerminalSize(): { columns: number; rows: number } {
  const { stdout } = useStdout();
  const measure = () => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 });
  const [size, setSize] = useState(measure);
  useEffect(() => {
    const update = (): void => setSize(measure());
    stdout.on("resize", update);
    return () => void stdout.off("resize", update);
  }, [stdout]);
  return size;
}

/** Ink changes handlers some time after it draws. This gives each key to the frame on the screen. */
function useKeys(onKey: (input: string, key: Key) => void): void {
  const drawn = useRef(onKey);
  useLayoutEffect(() => {
    drawn.current = onKey;
  });
  useInput((input, key) => drawn.current(input, key));
}

function FieldRow({
  field,
  form,
  isFocused,
}: {
  field: Row;
  form: Form;
  isFocused: boolean;
}): ReactNode {
  const marker = isFocused ? "›" : " ";
  if ("action" in field)
    return <Text bold={isFocused} inverse={isFocused}>{`${marker} [ ${field.label} ]`}</Text>;
  const value = answerTo(field, form);
  const typed = value + (isFocused ? "_" : "");
  const tail = typed.length > VALUE_WIDTH ? `…${typed.slice(1 - VALUE_WIDTH)}` : typed;
  const shown =
    "choices" in field
      ? isFocused
        ? `‹${value}›`
        : ` ${value}`
      : ` ${value ? tail : field.placeholder}`;
  return (
    <Text bold={isFocused} wrap="truncate">
      {`${marker} ${field.label.padEnd(LABEL_WIDTH)}`}
      <Text dimColor={!value} {...(isFocused && { color: "cyan" })}>
        {shown}
      </Text>
    </Text>
  );
}

export function Screen({ initialForm, initialStatus, canPlay, onLeave }: ScreenProps): ReactNode {
  const [form, setForm] = useState(initialForm);
  const [status, setStatus] = useState(initialStatus);
  // Keys can come faster than frames, and each must see what the last one did.
  const current = useRef(form);
  /** The file that a second Enter would replace. */
  const threatened = useRef<string>(undefined);
  const { columns, rows } = useTerminalSize();
  const latest = usePreview(form);
  const { puzzle, problem } = latest;
  const isGenerating = isStale(latest, form);
  const width = columns - FORM_WIDTH;
  const preview = puzzle?.preview(form.answers.solution === "shown", width);
  const title = form.answers.title?.trim() || undefined;
  const heading = [
    `Seed ${puzzle?.made.seed}`,
    ...(preview?.facts ?? []),
    title ?? puzzle?.made.title,
  ];
  const notes = problem === undefined ? (puzzle?.notes?.().map(inLanguage) ?? []) : [problem];
  const drawn = preview?.lines ?? [];
  const lines = [...drawn, ...notes.flatMap((note) => wrapped(note.split(" "), width))];
  const room = Math.max(1, rows - OTHER_ROWS);
  const lastScroll = Math.max(0, lines.length - room);
  const scroll = Math.min(form.scroll, lastScroll);

  function change(next: Form): void {
    setForm((current.current = next));
  }

  async function act(action: Action): Promise<void> {
    if (action === "quit") return onLeave(current.current);
    if (action === "generate")
      return change({ ...current.current, drawnSeed: randomSeed(), scroll: 0 });
    if (action === "play" && !canPlay)
      return setStatus(
        inLanguage({
          en: "To play, start with: mots tui --play-command PROGRAM",
          fr: "Pour jouer, lancez : mots tui --play-command PROGRAMME",
        }),
      );
    if (!puzzle || isStale(latest, current.current))
      return setStatus(
        inLanguage({
          en: "There is no puzzle to save yet.",
          fr: "Il n’y a pas encore de grille à enregistrer.",
        }),
      );
    const { answers } = current.current;
    const path = pathFor(answers.file ?? "", puzzle);
    const { formats } = chosenScreen(current.current).kind;
    const warnings: Message[] = [];
    const isSaved = await save(path, puzzle, {
      formats,
      title: answers.title?.trim() || undefined,
      replaces: threatened.current === path,
      warn: (message) => warnings.push(message),
    });
    threatened.current = isSaved ? undefined : path;
    if (isSaved && action === "play") onLeave(current.current, path);
    else
      setStatus(
        inLanguage(
          isSaved
            ? joined(
                [{ en: `Saved ${path}`, fr: `Grille enregistrée dans ${path}` }, ...warnings],
                { en: ". ", fr: " ; " },
              )
            : {
                en: `${path} exists. Press Enter again to replace it.`,
                fr: `${path} existe déjà. Appuyez encore sur Entrée pour le remplacer.`,
              },
        ),
      );
  }

  useKeys((input, key) => {
    const field = rowsOf(current.current)[current.current.focus];
    if (key.escape || (key.ctrl && input === "c")) return onLeave(current.current);
    if (key.return && field && "action" in field) {
      return void act(field.action).catch((error: unknown) => setStatus(toFailure(error).message));
    }
    threatened.current = undefined;
    setStatus("");
    change(afterKey(current.current, input, key, lastScroll));
  });

  const more =
    lastScroll > 0 ? `  PgUp/PgDn ${scroll + 1}–${scroll + room} of ${lines.length}` : "";
  return (
    <Box flexDirection="column" width={columns}>
      <Box height={room + 1}>
        <Box flexDirection="column" width={FORM_WIDTH} flexShrink={0}>
          <Text bold>mots</Text>
          {rowsOf(form).map((field, index) => (
            <Box key={field.label} marginTop={field.label === "Generate" ? 1 : 0}>
              <FieldRow field={field} form={form} isFocused={index === form.focus} />
            </Box>
          ))}
        </Box>
        <Box flexDirection="column" overflow="hidden">
          <Text bold wrap="truncate">
            {isGenerating
              ? "Generating…"
              : puzzle
                ? oneLine(heading.filter(Boolean).join(" · "))
                : "No puzzle"}
          </Text>
          {lines.slice(scroll, scroll + room).map((line, index) => (
            <Text
              key={index}
              dimColor={isGenerating}
              {...(scroll + index >= drawn.length && { color: "yellow" })}
              wrap="truncate"
            >
              {oneLine(line) || " "}
            </Text>
          ))}
        </Box>
      </Box>
      <Text color="green" wrap="truncate-middle">
        {oneLine(status) || " "}
      </Text>
      <Text dimColor wrap="truncate">{`↑↓ move  ←→ change  Enter choose  Esc quit${more}`}</Text>
    </Box>
  );
}
