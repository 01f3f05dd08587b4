/** Why a call came to nothing. Branch on `code`, and word it from `details`. The message is for developers. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    message: string,
    readonly code: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}

const unanswered = {
  'cut-off': 'The connection was lost or the server was busy, and this call is not sent twice.',
  'no-answer': 'The server did not answer.',
  withdrawn: 'The call was withdrawn.',
  closed: 'The client was closed.',
};

/** The client has stopped waiting. As with the server's UNAVAILABLE, the call may or may not have counted. */
export const gaveUp = (reason: keyof typeof unanswered) =>
  new Refusal(unanswered[reason], 'UNAVAILABLE', { reason });

export interface GraphqlError {
  readonly message: string;
  readonly extensions?: { readonly code?: string; readonly details?: Refusal['details'] };
}

export const refusalOf = ({ message, extensions }: GraphqlError) =>
  new Refusal(message, extensions?.code ?? 'INTERNAL_SERVER_ERROR', extensions?.details);
