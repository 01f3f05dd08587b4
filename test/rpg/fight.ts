import { usualRules } from '../../src/games/rpg/arena/rules/limits.ts';
import { findEntity, Refusal, rules } from '../../src/games/rpg/arena/rules/index.ts';

/** An arena run by the rules alone. Each deed gives its event, null for no change, or its refusal's code. */
export class Fight {
  arena = rules.initial('pit');
  events = [];
  /** Of each event. */
  times = [];
  at = Date.UTC(2026, 0, 1);
  refusal;

  run(command) {
    const checked = rules.check(command);
    const decision =
      checked instanceof Refusal
        ? checked
        : rules.decide(this.arena, checked, { version: this.events.length, at: this.at });
    if (decision instanceof Refusal) return (this.refusal = decision).code;
    if (decision) {
      this.arena = rules.evolve(this.arena, decision, { version: this.events.push(decision), at: this.at });
      this.times.push(this.at);
    }
    return decision;
  }

  get = (key) => findEntity(this.arena, key);
  character = (key, more = {}) =>
    this.run({ type: 'createCharacter', key, name: key, fighter: 'MELEE', level: 1, ...more });
  thing = (key, health = 2000, more = {}) =>
    this.run({ type: 'createThing', key, name: key, health, ...more });
  attack = (attacker, target, damage) => this.run({ type: 'attack', attacker, target, damage });
  heal = (healer, target, amount) => this.run({ type: 'heal', healer, target, amount });
  move = (character, x, y) => this.run({ type: 'moveCharacter', character, to: { x, y } });
  levelUp = (character, levels) => this.run({ type: 'levelUp', character, levels });
  join = (character, guild) => this.run({ type: 'joinGuild', character, guild });
  leave = (character, guild) => this.run({ type: 'leaveGuild', character, guild });
  remove = (id) => this.run({ type: 'removeFromArena', id });
  rules = (given) => this.run({ type: 'setArenaRules', rules: given && { ...usualRules, ...given } });
  invite = (character, guild, invitee) => this.run({ type: 'inviteToGuild', character, guild, invitee });
  respawn = (character) => this.run({ type: 'respawn', character });
  clear = () => this.run({ type: 'clearArena' });
  newRound = () => this.run({ type: 'newArenaRound' });
  takeBackRound = (ifRound) => this.run({ type: 'takeBackArenaRound', ifRound });
  restore = (id) => this.run({ type: 'restoreToArena', id });
  restoreAll = () => this.run({ type: 'restoreArena' });
  rename = (id, name) => this.run({ type: 'renameInArena', id, name });
  levelDown = (character, levels) => this.run({ type: 'levelDown', character, levels });
  uninvite = (character, guild, invitee) =>
    this.run({ type: 'withdrawInvitation', character, guild, invitee });
}

/** A fight with a level 1 melee character at 0, 0 for each key. */
export function fightOf(...keys) {
  const fight = new Fight();
  for (const key of keys) fight.character(key);
  return fight;
}
