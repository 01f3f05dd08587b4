import { useEffect, useRef, useState } from 'preact/hooks';
import { usualRules } from '../../../games/rpg/arena/rules/limits.ts';
import { newRequestId, ownRefusal, query, Refusal } from '../../client/operations.ts';
import { AttackDocument, HealDocument, MoveCharacterDocument } from '../../generated/graphql.ts';
import { byName } from '../deeds.ts';
import type { Character } from '../entities.ts';
import type { FieldOfPlay } from '../live.ts';
import { nextStep, type Goal, type Step } from './steps.ts';

interface Situation {
  readonly arena: string;
  readonly version: number;
  readonly round: number;
  readonly me: Character;
  readonly field: FieldOfPlay;
  /** How far the server's time is ahead of this device's. */
  readonly lead: number;
  readonly stale: boolean;
  readonly refuse: (refusal: Refusal) => void;
}

/** These only mean that the page was a moment behind the arena. */
const passing = ['NOT_READY', 'TOO_FAR', 'OUT_OF_RANGE'];
const retryMs = 150;

/** Sends a step, and gives the version that it left. */
async function send(
  { arena, me, field }: Situation,
  step: Exclude<Step, { type: 'wait' | 'done' | 'outside' }>,
): Promise<number> {
  const { mostDamage, mostHealing } = field.rules ?? usualRules;
  const as = { arena, actor: me.id, requestId: newRequestId() };
  if (step.type === 'move')
    return (await query(MoveCharacterDocument, { ...as, to: step.to })).moveCharacter.arena.version;
  const { id: target, name } = step.target;
  if (step.type === 'attack')
    return (await query(AttackDocument, { ...as, target, amount: mostDamage })).attack.arena.version;
  if (mostHealing === 0) throw ownRefusal('no-healing');
  const { heal } = await query(HealDocument, { ...as, target, amount: mostHealing });
  if (heal.healed === 0) throw ownRefusal('unhurt', { name });
  return heal.arena.version;
}

/** Works towards the last thing that the player asked for, one call at a time, as fast as the rules allow. */
export function useGoal(situation: Situation): [Goal | undefined, (goal: Goal | undefined) => void] {
  const { me, field, version, round, lead, stale, refuse } = situation;
  const [goal, setGoal] = useState<Goal>();
  const [woken, wake] = useState({});
  /** No step is worked out while one is on its way, or before the page shows what came of it. */
  const awaited = useRef(0);

  async function take(step: Parameters<typeof send>[1]): Promise<void> {
    const end = () => setGoal((now) => (now === goal ? undefined : now));
    awaited.current = Infinity;
    try {
      awaited.current = await send(situation, step).catch(byName);
      if (step.type !== 'move') end();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (passing.includes(error.code)) await new Promise((resolve) => setTimeout(resolve, retryMs));
      else {
        refuse(error);
        end();
      }
      awaited.current = 0;
    }
    wake({});
  }

  const goalRound = useRef(round);

  useEffect(() => {
    const ended = stale || goalRound.current !== round;
    goalRound.current = round;
    if (ended) setGoal(undefined);
    if (!goal || ended || version < awaited.current) return undefined;
    const step = nextStep(goal, me, field, Date.now() + lead);
    if (step.type === 'wait') {
      const timer = setTimeout(() => wake({}), step.ms + 1);
      return () => clearTimeout(timer);
    }
    if (step.type === 'outside') refuse(ownRefusal('outside', { name: step.target.name }));
    if (step.type === 'done' || step.type === 'outside') setGoal(undefined);
    else void take(step);
    return undefined;
  }, [goal, version, stale, woken]);

  return [goal, setGoal];
}
