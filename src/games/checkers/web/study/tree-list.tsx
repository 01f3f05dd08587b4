import { Fragment, type ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { numberInLine } from '../board/numbers.ts';
import { Stepper } from '../match/stepper.tsx';
import { Turns } from '../match/turns.tsx';
import { c } from '../analysis/words.ts';
import type { Study } from './study.ts';
import { alternative, endOf, listOf, repliesTo, root, type Listed } from './tree.ts';

interface Props {
  readonly study: Study;
  readonly onGo: (id: number) => void;
  /** The buttons that change the tree. */
  readonly children: ComponentChildren;
}

/** The main line in rows, with its variations below them. The up and down keys go from one to another. */
export function TreeList({ study, onGo, children }: Props) {
  const { variant, tree, at } = study;
  const main = useMemo(() => listOf(tree), [tree]);
  const previous = tree.find(({ id }) => id === at)?.parent ?? root;
  const next = repliesTo(tree, at)[0]?.id ?? at;

  const button = ({ id, move }: Listed, number = '') => (
    <button
      key={id}
      aria-current={id === at || undefined}
      tabIndex={id === (at === root ? next : at) ? 0 : -1}
      onClick={() => onGo(id)}
    >
      {number + move.notation}
    </button>
  );
  const under = ({ variations }: Listed): ComponentChildren =>
    variations.map((line) => (
      <div key={line[0]?.id} class="variation" role="group" aria-label={c.variation}>
        {line.map((each, index) => (
          <Fragment key={each.id}>
            {button(
              each,
              numberInLine(variant, each.ply, each.move.side, line[index - 1]?.variations.length !== 0),
            )}
            {under(each)}
          </Fragment>
        ))}
      </div>
    ));

  return (
    <Stepper
      steps={[root, previous, next, endOf(tree, at)]}
      above={alternative(study, -1) ?? at}
      below={alternative(study, 1) ?? at}
      caption={<div class="buttons edits">{children}</div>}
      {...{ at, onGo }}
    >
      <Turns variant={variant} line={main} cell={(each) => button(each)} under={under} />
    </Stepper>
  );
}
