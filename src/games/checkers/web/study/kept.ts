import { useState } from 'preact/hooks';
import { pages } from '../../pages.ts';
import { keepInHistory } from '#web/browser/history.ts';
import { fenOf } from '../../match/rules/position.ts';
import { diagramOf } from '../board/positions.ts';
import { positionOf, type Study } from './study.ts';

function kept(): Study | undefined {
  const state = history.state as Partial<Study> | null;
  return state?.tree ? (state as Study) : undefined;
}

/** The tab's history keeps the study through a reload and a visit to another page. The address has the position on show. */
export function useStudy() {
  const [study, setStudy] = useState(kept);
  function change(next: Study): void {
    const { variant } = next;
    setStudy(next);
    keepInHistory(pages.study, { variant, fen: fenOf(diagramOf(variant, positionOf(next))) }, next);
  }
  return [study, change] as const;
}
