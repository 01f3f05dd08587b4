import { fromText, setting, yesOrNo, type ValuesOf } from '#input/settings.ts';
import { splitEntries } from './engines/setting.ts';

export const settings = {
  /** True keeps checkers hints for the operator and the desk, and false gives them to anyone. Left out, they are for staff and members. */
  privateHints: setting({
    variable: 'PLACAR_PRIVATE_HINTS',
    flag: '--private-hints [boolean]',
    about: "true keeps the computer's hints for the operator and the desk, and false gives them to anyone",
    schema: yesOrNo,
    fallback: undefined,
  }),
  /** Programs that speak version 2 of the Hub protocol, each as `NAME=PROGRAM ARGUMENTS`, such as `Scan=/opt/scan/scan hub`. */
  engines: setting({
    variable: 'PLACAR_ENGINES',
    flag: '--engines <list>',
    about: 'programs that play international draughts by the Hub protocol, such as "Scan=/opt/scan/scan hub"',
    schema: fromText('engines', splitEntries),
    fallback: [] as readonly string[],
  }),
};

export type CheckersSettings = ValuesOf<typeof settings>;
