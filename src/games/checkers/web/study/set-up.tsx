import { useRef, useState } from 'preact/hooks';
import type { Refusal } from '#client/index.ts';
import type { Action } from '#web/browser/hooks.ts';
import { query } from '#web/browser/placar.ts';
import { explain } from '#web/browser/refusals.ts';
import {
  StudyPositionDocument,
  type BoardPieceFragment,
  type Side,
  type Variant,
} from '#web/generated/graphql.ts';
import { Choice, Field, Form } from '#web/ui/form.tsx';
import { Refused } from '#web/ui/page.tsx';
import { Board } from '../board/board.tsx';
import { Disc } from '../board/disc.tsx';
import { fenOf } from '../../match/rules/position.ts';
import { diagramOf, type Diagram } from '../board/positions.ts';
import { positionOf, studyOf, type Study } from './study.ts';
import { common } from '#web/words.ts';
import { s, t, variantOptions, wording } from '../words.ts';
import { sides } from '../../match/rules/side.ts';
import { variants } from '../../match/rules/variant.ts';

type Kind = Omit<BoardPieceFragment, 'square'>;

const whiteMan: Kind = { side: 'WHITE', king: false };
const kinds: Kind[] = [
  whiteMan,
  { side: 'WHITE', king: true },
  { side: 'BLACK', king: false },
  { side: 'BLACK', king: true },
];

interface Draft extends Diagram {
  readonly variant: Variant;
}

/** A FEN that came in the page's address, and is no position. */
export interface Unread {
  readonly text: string;
  readonly why: Refusal;
}

interface Props {
  readonly study: Study;
  readonly unread: Unread | undefined;
  readonly action: Action;
  /** With no study where the user thinks again. */
  readonly onDone: (study?: Study) => void;
}

const idle = () => undefined;

/** Puts a position together piece by piece, or from its FEN. The server says whether it is one. */
export function SetUp({ study, unread, action, onDone }: Props) {
  const board = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState<Draft>({
    variant: study.variant,
    ...diagramOf(study.variant, positionOf(study)),
  });
  /** As chosen. The board follows once the server has answered. */
  const [rules, setRules] = useState(study.variant);
  const [kind, setKind] = useState(whiteMan);
  const { variant, pieces } = draft;
  /** What was typed or pasted. It stands in the field, as it is, until the pieces are changed by hand. */
  const [typed, setTyped] = useState(unread?.text);
  const [touched, setTouched] = useState(false);
  const asked = useRef(0);
  const fen = typed ?? fenOf(draft);
  const turn =
    sides.find((side) =>
      fen
        .trim()
        .toUpperCase()
        .startsWith(`${side.charAt(0)}:`),
    ) ?? draft.turn;

  function byHand(changed: Draft['pieces']): void {
    asked.current++;
    setTyped(undefined);
    setTouched(true);
    setDraft({ ...draft, pieces: changed });
  }

  /** Puts the first of these that is a position on the board. Null is the start. Only the latest reading counts. */
  async function show(rules: Variant, ...texts: (string | null)[]): Promise<void> {
    const own = ++asked.current;
    for (const text of texts) {
      const read = await query(StudyPositionDocument, { variant: rules, fen: text }).catch((why: unknown) => {
        // Done says what is wrong with a text, which may be only half typed.
        if (text === null) action.refuse(why as Refusal);
      });
      if (own !== asked.current) return;
      if (!read) continue;
      setDraft({ variant: rules, ...read.position });
      if (text === null) setTouched(false);
      return;
    }
  }

  function changeTurn(side: Side): void {
    const text = typed?.replace(/^\s*[WB](?=\s*:)/i, side.charAt(0));
    setDraft({ ...draft, turn: side });
    setTyped(text);
    if (text !== undefined) void show(rules, text);
  }

  function changeRules(chosen: Variant): void {
    setRules(chosen);
    void show(chosen, ...(typed !== undefined || touched ? [fen] : []), null);
  }

  function type(text: string): void {
    setTyped(text);
    void show(rules, text, ...(rules === variant ? [] : [null]));
  }

  function tap(square: string | undefined): void {
    if (square === undefined) return;
    const others = pieces.filter((piece) => piece.square !== square);
    const isThere = pieces.some(
      (piece) => piece.square === square && piece.side === kind.side && piece.king === kind.king,
    );
    byHand(isThere ? others : [...others, { ...kind, square }]);
  }
  function begin(): void {
    setTyped(undefined);
    void show(rules, null);
  }
  async function finish(text: string): Promise<void> {
    const read = await action.act(() => query(StudyPositionDocument, { variant: rules, fen: text }));
    if (read) onDone(studyOf(rules, read.position));
  }

  const moving = { legal: [], hand: undefined, tap, lift: idle, drop: idle, play: idle, putDown: idle };
  return (
    <>
      <Board element={board} bottom={variants[variant].bottom} {...{ variant, pieces, moving }} />
      <div class="card form prompt">
        <div class="buttons palette" role="group" aria-label={s.pieces}>
          {kinds.map((each) => (
            <button
              key={t.piece(each.side, each.king)}
              aria-label={t.piece(each.side, each.king)}
              aria-pressed={each === kind}
              onClick={() => setKind(each)}
            >
              <Disc {...each} />
            </button>
          ))}
        </div>
        {unread && typed === unread.text && variant === study.variant ? (
          <p role="alert">{`${s.badLink} ${explain(unread.why, wording)}`}</p>
        ) : (
          <p>{s.putDown}</p>
        )}
      </div>
      <Form class="tools" onSend={(value) => finish(value('fen'))}>
        <div class="fields">
          <Choice
            label={t.variant}
            name="variant"
            options={variantOptions}
            initial={study.variant}
            onChange={(value) => changeRules(value as Variant)}
          />
          <label class="field">
            <span>{s.turn}</span>
            <select value={turn} onChange={({ currentTarget }) => changeTurn(currentTarget.value as Side)}>
              {Object.entries(t.sides).map(([side, text]) => (
                <option key={side} value={side}>
                  {text}
                </option>
              ))}
            </select>
          </label>
        </div>
        <Field
          label="FEN"
          name="fen"
          spellcheck={false}
          autocapitalize="off"
          value={fen}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        <div class="buttons">
          <button type="button" onClick={() => byHand([])}>
            {s.clear}
          </button>
          <button type="button" onClick={begin}>
            {t.first}
          </button>
          <button type="button" onClick={() => onDone()}>
            {common.cancel}
          </button>
          <button class="primary">{common.done}</button>
        </div>
        <Refused action={action} wording={wording} />
      </Form>
    </>
  );
}
