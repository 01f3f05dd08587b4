export const chance = (probability: number) => Math.random() < probability;

export const between = (least: number, most: number) => Math.round(least + Math.random() * (most - least));

export const anyOf = <T>(items: readonly T[]) => items[Math.floor(Math.random() * items.length)];
