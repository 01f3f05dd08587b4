import { createClient, Refusal, type Operation } from '#client/index.ts';
import { secrets } from './secret.ts';
import { awaitingAnswer } from './unanswered.ts';

/** The page's one client. */
export const placar = createClient({ url: location.origin, token: secrets });

export const { query } = placar;

/** The mutation of a tap. If the page is closed before its answer, the next one says so. */
export const mutate = <Result, Variables>(
  document: Operation<Result, Variables>,
  variables: Omit<Variables, 'requestId'>,
  intention = placar.intend(),
) => awaitingAnswer(intention.mutate(document, variables));

/** A refusal of the page's own, which is in the reader's language already. */
export const ownRefusal = (words: string) => new Refusal(words, 'NOT_SENT');
