import { pages } from '../pages.ts';
import { linkTo } from '#web/browser/language.ts';
import { runs } from '#web/browser/rights.ts';
import type { Slots } from '#web/module.ts';
import { NewMatch } from './new-match.tsx';
import { t } from './words.ts';

export default function StartMatch({ server }: Slots['start']) {
  return (
    <>
      {!runs(server) && (
        <>
          <a class="button primary" href={linkTo(pages.lobby)}>
            {t.findOpponent}
          </a>
          <h3>{t.orComputer}</h3>
        </>
      )}
      <NewMatch server={server} />
    </>
  );
}
