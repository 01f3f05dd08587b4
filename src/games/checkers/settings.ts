import { setting, yesOrNo, type ValuesOf } from '#input/settings.ts';

export const settings = {
  /** True keeps checkers hints for the operator and the desk, and false gives them to anyone. Left out, they are for staff and members. */
  privateHints: setting({
    variable: 'PLACAR_PRIVATE_HINTS',
    flag: '--private-hints [boolean]',
    about: "true keeps the computer's hints for the operator and the desk, and false gives them to anyone",
    schema: yesOrNo,
    fallback: undefined,
  }),
};

export type CheckersSettings = ValuesOf<typeof settings>;
