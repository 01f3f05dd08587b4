import { useEffect, useRef, useState } from 'preact/hooks';
import { usualRules } from '../../arena/rules/limits.ts';
import { useRestore } from '#web/browser/hooks.ts';
import { Refusal, type Intention } from '#client/index.ts';
import { ownRefusal, placar } from '#web/browser/placar.ts';
import { AttackDocument, HealDocument, MoveCharacterDocument } from '#web/generated/graphql.ts';
import { inFight } from '../deeds.ts';
import type { Character } from '../entities.ts';
import type { FieldOfPlay } from '../live.ts';
import { nextStep, type Goal, type Step } from './steps.ts';
import { g, t } from '../words.ts';

interface Situation {
  readonly arena: string;
  readonly version: number;
  readonly round: number;
  readonly me: Character;
  readonly field: FieldOfPlay;
  readonly stale: boolean;
  readonly refuse: (refusal: Refusal) => void;
}

interface Tap {
  readonly goal: Goal;
  /** The round and the life in which it was made. It ends with either. */
  readonly round: number;
  readonly deaths: number;
  /** Of its attack or healing, however often that is tried. */
  readonly intention: Intention;
  sending: boolean;
}

type Call = Extract<Step, { type: 'move' | 'attack' | 'heal' }>;

/** These only mean that the page was a moment behind the arena. */
const passing = ['NOT_READY', 'TOO_FAR', 'OUT_OF_RANGE'];
const retryMs = 150;

/** Sends a step, and gives the version that it left. */
async function send({ arena, me, field }: Situation, step: Call, { intention }: Tap): Promise<number> {
  const { mostDamage, mostHealing } = field.rules ?? usualRules;
  const as = { arena, actor: me.id };
  if (step.type === 'move')
    return (await inFight().mutate(MoveCharacterDocument, { ...as, to: step.to })).moveCharacter.arena
      .version;
  const { id: target, name } = step.target;
  if (step.type === 'attack')
    return (await intention.mutate(AttackDocument, { ...as, target, amount: mostDamage })).attack.arena
      .version;
  if (mostHealing === 0) throw ownRefusal(g.noHealing);
  const { heal } = await intention.mutate(HealDocument, { ...as, target, amount: mostHealing });
  if (heal.healed === 0) throw ownRefusal(t.unhurt(name));
  return heal.arena.version;
}

/** Works towards the last thing that the player asked for, as fast as the rules allow. */
export function useGoal(situation: Situation): [Goal | undefined, (goal: Goal) => void] {
  const latest = useRef(situation);
  latest.current = situation;
  // The tap is no state, since an effect of an earlier render would still see one that has ended, and send it again.
  const tap = useRef<Tap>(undefined);
  const [shown, show] = useState<Goal>();
  const calls = useRef({ unanswered: 0, lastVersion: 0 }).current;
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  function end(ended: Tap, why?: Refusal): void {
    if (why) latest.current.refuse(why);
    if (tap.current !== ended) return;
    tap.current = undefined;
    show(undefined);
  }

  async function take(own: Tap, step: Call): Promise<void> {
    own.sending = true;
    calls.unanswered++;
    try {
      const version = await send(latest.current, step, own);
      calls.lastVersion = Math.max(calls.lastVersion, version);
      if (step.type !== 'move') end(own);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (passing.includes(error.code)) await new Promise((resolve) => setTimeout(resolve, retryMs));
      else end(own, error);
    }
    own.sending = false;
    calls.unanswered--;
    advance();
  }

  function advance(): void {
    clearTimeout(timer.current);
    const own = tap.current;
    if (!own || own.sending) return;
    const { me, field, version, round, stale } = latest.current;
    const step = nextStep(own.goal, me, field, placar.now());
    // With no cooldown, an attack or a healing does not depend on what came of the one before it.
    const independent = (step.type === 'attack' || step.type === 'heal') && !field.rules?.cooldownMs;
    const behind = calls.unanswered > 0 || version < calls.lastVersion;
    if (stale) end(own, ownRefusal(g.notConnected));
    else if (round !== own.round) end(own, ownRefusal(g.newRound));
    else if (me.deaths !== own.deaths) end(own);
    else if (step.type === 'dropped') end(own, ownRefusal(g.dropped[step.reason](step.name)));
    else if (behind && !independent) return;
    else if (step.type === 'wait') timer.current = setTimeout(advance, step.ms + 1);
    else if (step.type === 'done') end(own);
    else void take(own, step);
  }

  useRestore(situation.version, () => (calls.lastVersion = 0));
  useEffect(advance, [situation.version, situation.stale]);
  useEffect(() => () => (tap.current = undefined), []);

  function aim(goal: Goal): void {
    const { round, me } = latest.current;
    tap.current = { goal, round, deaths: me.deaths, intention: inFight(), sending: false };
    show(goal);
    advance();
  }

  return [shown, aim];
}
