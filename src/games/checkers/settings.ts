import { setting, yesOrNo, type ValuesOf } from '../../input/settings.ts';

export const settings = {
  privateHints: setting({
    variable: 'PLACAR_PRIVATE_HINTS',
    flag: '--private-hints [boolean]',
    about: "keep the computer's hints for the operator and the desk",
    schema: yesOrNo,
    fallback: false,
  }),
};

export type CheckersSettings = ValuesOf<typeof settings>;
