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
  /** Where the damage in the standings stops, which is where GraphQL's Int does. */
  damageCounted: 2 ** 31 - 1,
  cooldownMs: 3_600_000,
  respawnSeconds: 86_400,
} as const;

export const usualRules = { mostDamage: 100, mostHealing: 100, cooldownMs: 1000, speed: 5, radius: 30 };
