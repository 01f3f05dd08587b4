import { hash } from 'node:crypto';

/** What to erase: a name wherever it is no person's, or the names of one person. */
export interface Target {
  /** The name, or every name that the person has had. */
  readonly names: readonly string[];
  /** The person's ids. None, where a name is erased. */
  readonly people: readonly string[];
  /** Whether a person is still registered. What an erased one has is a guest's. */
  readonly isRegistered?: (person: string) => Promise<boolean>;
}

/** Whether some text has a name in it that an erasure gave. */
export const hasNeutralName = (text: string) => /anon[ -][\da-f]{8}/i.test(text);

export const isNeutral = (name: string) => /^anon[ -][\da-f]{8}(-\d+)?$/i.test(name);

/** It is made from nothing that could give the old name away. */
export const neutralName = (...from: unknown[]) =>
  `Anon ${hash('sha256', JSON.stringify(from)).slice(0, 8).toUpperCase()}`;
