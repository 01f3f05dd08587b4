import { hash } from 'node:crypto';
import { foldCase } from '#contract/names.ts';

/** What an erasure learns from the names that it is about to take. It is stored, for a run that is cut off. */
export interface Plan {
  /** Every spelling that is sought. */
  readonly names: readonly string[];
  /** The holders of the teams, guilds and links that are the target's own, and have the name. */
  readonly own: readonly string[];
}

/** What to erase: a name wherever it is no person's, or the names of one person. */
export interface Target {
  /** The name, or every name that the person has had. */
  readonly names: readonly string[];
  /** The person's ids. None, where a name is erased. */
  readonly people: readonly string[];
  /** Whether a person is still registered. What an erased one has is a guest's. */
  readonly isRegistered?: (person: string) => Promise<boolean>;
  /** Sets the erasure's neutral names apart from any other's. A preview has none. */
  readonly erasure?: string;
  /** The ids of the mentions that go too. */
  readonly ticked?: readonly string[] | undefined;
  readonly plan?: Plan | undefined;
}

/** A mention's id begins with this, which is the same wherever its text stands. */
export const textId = (text: string) => hash('sha256', foldCase(text)).slice(0, 16);

export const mentionId = (what: string, text: string) => `${textId(text)}.${what.replaceAll(' ', '-')}`;

export const isMentionId = (id: string) => /^[\da-f]{16}\.[\w-]{1,40}$/.test(id);

/** It is made from nothing that could give the old name away. */
export const neutralName = (...from: unknown[]) =>
  `Anon ${hash('sha256', JSON.stringify(from)).slice(0, 8).toUpperCase()}`;
