export const limits = {
  /** Characters and things in one arena, the dead and the destroyed among them. */
  entities: 1000,
  guildsPerCharacter: 50,
  /** Damage, healing and a thing's health. */
  amount: 1_000_000,
  level: 1000,
  /** Metres from 0, along each axis. */
  coordinate: 1_000_000,
  /** Of one character. A further one takes the place of the oldest. */
  invitations: 10,
  latestKills: 10,
  /** How many of those removed can be restored. Stored events rest on it, so it may only rise. */
  removed: 50,
  /** Where the damage in the standings stops, which is where GraphQL's Int does. */
  damageCounted: 2 ** 31 - 1,
  cooldownMs: 3_600_000,
  respawnSeconds: 86_400,
} as const;

export const usualRules = { mostDamage: 100, mostHealing: 100, cooldownMs: 1000, speed: 5, radius: 30 };

export const aboutRules = {
  mostDamage: 'From 1 to 1,000,000, before the levels are applied. More is BAD_USER_INPUT.',
  mostHealing: 'Up to 1,000,000. More is BAD_USER_INPUT. With 0 nobody heals.',
  cooldownMs: "Between one character's attacks and healings, up to an hour. Sooner is NOT_READY.",
  speed:
    "Metres a second, from 0.01. A character saves up two seconds' worth at most, and further is TOO_FAR.",
  radius: 'Of the field around the origin, 1 m or more. To move, create or attack outside it is TOO_FAR.',
  respawnSeconds: 'The wait before a respawn, up to a day. Null where death is final.',
};
