import type { Policy } from '#api/access/policy.ts';
import type { NamesErased } from '#contract/erasure.ts';
import type { Step, StreamKind, TaskChange } from '#contract/kind.ts';
import { check, commands, decide, events, evolve, type Command, type Event, type State } from './rules.ts';

/** A server has one lobby, so that one version settles who accepted first and how many challenges a person has. */
export const theLobby = 'all';

/** Lapses an open challenge, or makes the match of an accepted one. */
export const challengeTask = 'checkers.challenge';

function tasks({ event }: Step<State, Event | NamesErased>): TaskChange[] {
  if (event.type === 'NamesErased') return [];
  const task = { type: challengeTask, data: { id: event.id } };
  if (event.type === 'ChallengeMade') return [{ key: event.id, task: { ...task, dueAt: event.lapsesAt } }];
  if (event.type !== 'ChallengeAccepted') return [{ key: event.id, task: null }];
  return [{ key: event.id, task }, ...(event.ends ?? []).map((key) => ({ key, task: null }))];
}

export const lobbyKind: StreamKind<State, Command, Event> = {
  name: 'lobby',
  snapshotFormat: 2,
  events,
  streamId: () => theLobby,
  initial: () => ({ challenges: [], ended: [] }),
  check,
  commands,
  decide,
  evolve,
  tasks,
  publish: ({ type, ...data }) => ({ type, data }),
  erase: (event) => event,
  weigh: ({ challenges, ended }) => 1 + (challenges.length + ended.length) / 2,
};

/** Every member has a place in the lobby. */
export const policy: Policy<State> = { seatsOf: () => ['member'] };
