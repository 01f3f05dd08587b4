import { render } from 'preact';
import type { Operation } from '#client/index.ts';
import { sameData } from '#contract/same-data.ts';
import { mutate, ownRefusal, placar } from '#web/browser/placar.ts';
import type { ChangedFragment, ConsequenceFragment } from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { names, Table, type Columns } from '#web/ui/table.tsx';
import { common } from '#web/words.ts';
import { figure, l, s, t } from '../words.ts';

/** Whose points and places a change moves. */
export function Consequences({ rows }: { rows: readonly ConsequenceFragment[] }) {
  if (rows.length === 0) return null;
  const weeks = [...new Set(rows.flatMap((row) => row.weeks))].sort((a, b) => a - b);
  const shift = (from: number, to: number) => (from === to ? figure(to) : `${figure(from)} → ${figure(to)}`);
  const columns: Columns<ConsequenceFragment> = [
    names(t.team, ({ name }) => name),
    rows.some(({ segment }) => segment > 1) && { heading: s.segment, cell: ({ segment }) => segment },
    { heading: t.points, cell: ({ wonBefore, won }) => shift(wonBefore, won), main: true },
    { heading: l.place, cell: ({ placeBefore, place }) => shift(placeBefore, place) },
  ];
  return (
    <>
      <p>{weeks.length > 0 ? s.rescores(weeks) : s.reorders}</p>
      <div class="scrolls consequences" tabIndex={0}>
        <Table {...{ rows, columns }} />
      </div>
    </>
  );
}

/** It stands outside the page, so that it can be asked from any call, over any dialog. */
function agreeTo(rows: readonly ConsequenceFragment[]): Promise<boolean> {
  const host = document.createElement('div');
  host.className = 'asking';
  document.body.prepend(host);
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => () => {
      render(null, host);
      host.remove();
      resolve(agreed);
    };
    render(
      <Dialog title={s.consequences} onClose={answer(false)}>
        <Consequences rows={rows} />
        <div class="buttons">
          <button onClick={answer(false)}>{common.cancel}</button>
          <button class="primary" onClick={answer(true)}>
            {s.goAhead}
          </button>
        </div>
      </Dialog>,
      host,
    );
  });
}

/** Changes a league. Where that would score a bowled week again, it first shows who moves, and asks. */
export async function change<Changed extends ChangedFragment, Variables extends { preview?: boolean }>(
  document: Operation<{ changed: Changed }, Variables>,
  variables: Omit<Variables, 'requestId'>,
): Promise<Changed> {
  // Another device may change the scores while the question is open, and then it is asked again.
  for (let agreed: unknown = []; ;) {
    const { consequences } = (await placar.mutate(document, { ...variables, preview: true })).changed;
    if (consequences.length === 0 || sameData(consequences, agreed)) break;
    if (!(await agreeTo(consequences))) throw ownRefusal(s.notChanged);
    agreed = consequences;
  }
  return (await mutate(document, variables)).changed;
}
