import type { Step } from '#contract/kind.ts';
import type { Result } from '#contract/result.ts';
import type { Arena, Event } from './rules/index.ts';

export function results({ id, version, after }: Step<Arena, Event>): Result[] {
  const kill = after.latestKills?.[0];
  if (kill?.version !== version) return [];
  const { killer, victim } = kill;
  return [
    {
      type: 'CharacterDied',
      data: { arena: id, name: victim.name, by: killer.name },
      names: [
        { path: ['name'], what: 'character', holder: victim.id },
        { path: ['by'], what: 'character', holder: killer.id },
      ],
    },
  ];
}
