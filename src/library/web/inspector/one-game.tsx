import { useEffect, useState } from 'preact/hooks';
import { useAction, useLive } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { InspectedGameDocument, InspectedVersionDocument } from '#web/generated/graphql.ts';
import { Page } from '#web/ui/page.tsx';
import { inspectorPath } from '../paths.ts';
import { g } from '../words.ts';
import { Commands } from './commands.tsx';
import { Events } from './events.tsx';
import { useLatest, type Change, type Inspection, type Rules } from './inspected.ts';
import { Fault, JsonCard } from './json.tsx';
import { Sitters } from './sitters.tsx';
import { Slider } from './slider.tsx';
import { w } from './words.ts';

/** Safari refuses more than 100 changes of address in 30 seconds. */
const addressEveryMs = 300;

/** The version that is held, which the address keeps. It is null while the page follows the newest. */
function useHeldVersion(game: string, id: string) {
  const given = new URLSearchParams(location.search).get('version') ?? '';
  const [held, hold] = useState(/^\d{1,9}$/.test(given) ? Number(given) : null);
  useEffect(() => {
    const address = linkTo(inspectorPath(game), { id, ...(held !== null && { version: String(held) }) });
    const timer = setTimeout(
      () => history.replaceState(history.state, '', address + location.hash),
      addressEveryMs,
    );
    return () => clearTimeout(timer);
  }, [held]);
  return [held, hold] as const;
}

function Secrets({ shown: { version, state, views, sitters, places, fault } }: { shown: Inspection }) {
  const titleOf = (seat: string) =>
    [w.viewOf(seat), ...sitters.flatMap((each) => (each.seat === seat ? each.name : []))].join(' · ');
  return (
    <div class="secrets">
      <JsonCard class="state" title={w.stateAt(version)} value={state}>
        {fault && <Fault what={w.threw} why={fault} />}
        {places && <p class="wrap">{`${w.places}: ${places.map((tied) => tied.join(' = ')).join(', ')}`}</p>}
        {views.length === 0 && <p class="muted">{w.noSecrets}</p>}
      </JsonCard>
      {views.map(({ seat, view, fault: why }) => (
        <JsonCard key={seat} title={seat ? titleOf(seat) : w.publicView} value={why ? undefined : view}>
          {why && <Fault what={w.threw} why={why} />}
        </JsonCard>
      ))}
    </div>
  );
}

export function OneGame({ game, id, rules }: { game: string; id: string; rules: Rules }) {
  const action = useAction();
  const [held, hold] = useHeldVersion(game, id);
  const live = useLive(InspectedVersionDocument, { game, id }, undefined, { paceMs: 200 });
  // A restart may have brought other rules, with the same version.
  const again = JSON.stringify([live.data, live.stale]);
  const { data, stale, refusal } = useLatest(InspectedGameDocument, { game, id, version: held }, again);
  const shown = data?.inspectGame.game;
  const newest = shown?.newest ?? 0;
  const version = Math.min(held ?? newest, newest);
  const choose = (wanted: number) => hold(wanted >= newest ? null : Math.max(0, wanted));
  /** A change is made to the newest version, so the page goes there to show it. */
  const change: Change = (call) =>
    void action.save(
      () => call().then((answer) => (hold(null), answer)),
      (answer) => ({ text: answer.version === undefined ? undefined : w.stored(answer.version) }),
    );
  const back = (
    <a class="button" href={linkTo(inspectorPath(game))}>
      {w.storedGames}
    </a>
  );
  return (
    <Page
      title={g.inspector}
      class="office inspector"
      source={{ stale: stale || live.stale, refusal }}
      wording={w.refusals}
      action={action}
      wayOn={back}
    >
      {shown && (
        <>
          <div class="tools">
            <h2>{`${game} · ${shown.id}`}</h2>
            {back}
          </div>
          <Slider {...{ version, newest, choose }} follows={held === null} />
          {shown.stop && <Fault what={w.stopped(shown.stop.version)} why={shown.stop.why} />}
          <div class="panes">
            <Events {...{ game, id, version, newest, again, choose }} stop={shown.stop?.version} />
            <Secrets shown={shown} />
            <div>
              {shown.status && (
                <Sitters {...{ game, shown, change }} hasBot={rules.hasBot} isNewest={version === newest} />
              )}
              <Commands {...{ game, shown, change }} commands={rules.commands} />
            </div>
          </div>
        </>
      )}
    </Page>
  );
}
