import { useEffect, useRef } from 'preact/hooks';
import { byStanding } from '../../arena/rules/standings.ts';
import { useServerTime } from '#web/browser/hooks.ts';
import type { Arena } from '../changes.ts';
import type { Deeds } from '../deeds.ts';
import type { Character } from '../entities.ts';
import type { Hit } from '../live.ts';
import { healthOf } from '../roster.tsx';
import { Gauge } from '../field/token.tsx';
import { common } from '#web/words.ts';
import { number } from '../numbers.ts';
import { g, t } from '../words.ts';

interface Props {
  readonly me: Character;
  readonly arena: Arena;
}

function useMsUntil(time: string | null | undefined): number {
  const now = useServerTime(100);
  return time ? Math.max(0, Date.parse(time) - now) : 0;
}

const nameIn = ({ characters, things }: Arena, id: string) =>
  [...characters, ...things].find((each) => each.id === id)?.name;

export function Status({ me, arena }: Props) {
  const waitMs = useMsUntil(me.readyAt);
  const place = [...arena.characters].sort(byStanding).indexOf(me) + 1;
  return (
    <section class="status" aria-label={me.name}>
      <p>
        {t.health} <strong class="health">{healthOf(me)}</strong>
      </p>
      <p class="cooldown">
        {me.health === 0 ? '' : waitMs > 0 ? g.readyIn(number(Math.ceil(waitMs / 100) / 10)) : g.ready}
      </p>
      <Gauge entity={me} />
      <span class="gauge">
        <span
          class="charge"
          style={{ width: `${100 - (100 * waitMs) / Math.max(waitMs, arena.rules?.cooldownMs ?? 0, 1)}%` }}
        />
      </span>
      <p class="score muted">{g.score(place, arena.characters.length, me.kills, me.deaths, me.range)}</p>
    </section>
  );
}

/** The last hit that the player gave or took, in words. Until there is one, it says how to play. */
export function LastHit({ me, arena, hits }: Props & { hits: readonly Hit[] }) {
  const said = useRef(g.howTo);
  const hit = hits.filter(({ by, target }) => by === me.id || target === me.id).pop();
  if (hit) {
    const [by = '', target = ''] = [hit.by, hit.target].map((id) => nameIn(arena, id));
    said.current =
      hit.amount < 0
        ? t.attacked(by, target, number(-hit.amount))
        : t.healed(by, hit.by === hit.target ? undefined : target, number(hit.amount));
  }
  return (
    <p class="last-hit wrap" aria-live="polite">
      {said.current}
    </p>
  );
}

export function RespawnButton({ me, deeds, focused }: { me: Character; deeds: Deeds; focused?: boolean }) {
  const waitMs = useMsUntil(me.respawnAt);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (focused) button.current?.focus();
  }, []);
  return (
    <button
      ref={button}
      class={waitMs > 0 ? '' : 'primary'}
      aria-disabled={waitMs > 0}
      onClick={() => waitMs > 0 || void deeds.respawn()}
    >
      {waitMs > 0 ? g.respawnIn(Math.ceil(waitMs / 1000)) : g.respawn}
    </button>
  );
}

export function Fallen({ me, arena, deeds }: Props & { deeds: Deeds }) {
  const killer = useRef<string | undefined>(undefined);
  killer.current ??= arena.latestKills.find(({ victim }) => victim.id === me.id)?.killer.name;
  return (
    <div class="card fallen-notice">
      <h2 class="wrap" aria-live="assertive">
        {killer.current ? g.felledBy(killer.current) : g.youFell}
      </h2>
      {me.respawnAt ? <RespawnButton {...{ me, deeds }} focused /> : <p>{g.final}</p>}
    </div>
  );
}

/** The oldest first, so that a new one never takes the place of the one under a finger. */
export function Invitation({ me, arena, deeds }: Props & { deeds: Deeds }) {
  const [invitation] = me.invitations;
  if (!invitation || me.health === 0) return null;
  const { guild, by } = invitation;
  return (
    <div class="card invitation">
      <p class="wrap" role="status">
        {g.invitedBy(nameIn(arena, by), guild)}
      </p>
      <div class="buttons">
        <button class="primary" onClick={() => void deeds.join(guild)}>
          {t.join}
        </button>
        <button onClick={() => void deeds.decline(guild)}>{common.decline}</button>
      </div>
    </div>
  );
}
