// Brazilian games, as their scoresheets have them.

export const opening = '1. c3-d4 f6-e5 2. d4xf6 g7xe5';

/** White takes Black's last piece. */
export const won = `g3-f4 h6-g5 f4xh6 f6-e5 a3-b4 e7-f6 b4-c5 d6xb4 c3xa5 f8-e7 h6xf4 f6-g5 f4xh6 h8-g7 h6xf8 c7-d6
  a5xe5 b8-c7 f8-c5 a7-b6 c5xa7 c7-b6 a7xc5 d8-e7 c5xf8`;
