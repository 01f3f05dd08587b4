export interface Figures {
  readonly value: number;
  readonly provisional: boolean;
}

export const ratingText = ({ value, provisional }: Figures) =>
  `${Math.round(value)}${provisional ? '?' : ''}`;
