import { useRef, useState } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import { query } from '#web/browser/placar.ts';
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
import { positionOf, type Line } from './line.ts';
import { common } from '#web/words.ts';
import { s, t, variantOptions, wording } from '../words.ts';
import { variants } from '../../match/rules/variant.ts';

type Kind = Omit<BoardPieceFragment, 'square'>;

const whiteMan: Kind = { side: 'WHITE', king: false };
const kinds: Kind[] = [
  whiteMan,
  { side: 'WHITE', king: true },
  { side: 'BLACK', king: false },
  { side: 'BLACK', king: true },
];

interface Draft {
  readonly variant: Variant;
  readonly turn: Side;
  readonly pieces: readonly BoardPieceFragment[];
}

function fenOf({ turn, pieces }: Draft): string {
  const of = (own: Side) =>
    pieces.flatMap(({ side, king, square }) => (side === own ? (king ? 'K' : '') + square : [])).join();
  return `${turn.charAt(0)}:W${of('WHITE')}:B${of('BLACK')}`;
}

interface Props {
  readonly line: Line;
  readonly action: Action;
  /** With no line where the user thinks again. */
  readonly onDone: (line?: Line) => void;
}

const idle = () => undefined;

/** Puts a position together piece by piece, or from its FEN. The server says whether it is one. */
export function SetUp({ line, action, onDone }: Props) {
  const board = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState<Draft>({ variant: line.variant, ...positionOf(line) });
  const [kind, setKind] = useState(whiteMan);
  const { variant, turn, pieces } = draft;
  const fen = fenOf(draft);

  function tap(square: string | undefined): void {
    if (square === undefined) return;
    const others = pieces.filter((piece) => piece.square !== square);
    const isThere = pieces.some(
      (piece) => piece.square === square && piece.side === kind.side && piece.king === kind.king,
    );
    setDraft({ ...draft, pieces: isThere ? others : [...others, { ...kind, square }] });
  }
  const begin = (chosen: Variant) =>
    query(StudyPositionDocument, { variant: chosen, fen: null }).then(
      ({ position }) => setDraft({ variant: chosen, ...position }),
      action.refuse,
    );
  const finish = (text: string) =>
    action.act(async () =>
      onDone({
        variant,
        start: (await query(StudyPositionDocument, { variant, fen: text })).position,
        steps: [],
        ply: 0,
      }),
    );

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
        <p>{s.putDown}</p>
      </div>
      <Form class="tools" onSend={(value) => finish(value('fen'))}>
        <div class="fields">
          <Choice
            label={t.variant}
            name="variant"
            options={variantOptions}
            initial={line.variant}
            onChange={(value) => void begin(value as Variant)}
          />
          <Choice
            key={variant}
            label={s.turn}
            name="turn"
            options={Object.entries(t.sides)}
            initial={turn}
            onChange={(value) => setDraft({ ...draft, turn: value as Side })}
          />
        </div>
        <Field key={fen} label="FEN" name="fen" spellcheck={false} autocapitalize="off" defaultValue={fen} />
        <div class="buttons">
          <button type="button" onClick={() => setDraft({ ...draft, pieces: [] })}>
            {s.clear}
          </button>
          <button type="button" onClick={() => void begin(variant)}>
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
