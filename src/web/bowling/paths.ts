export const screenPath = (alley: string) => `/lanes/${encodeURIComponent(alley)}`;

export const keypadPath = (alley: string) => `${screenPath(alley)}/keypad`;

export const bowlerPath = ({ name, member }: { name: string; member?: string | null }) =>
  `/bowlers/${encodeURIComponent(member ?? name)}`;
