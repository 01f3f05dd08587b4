import { useQuery } from '#web/browser/hooks.ts';
import { MatchPdnDocument } from '#web/generated/graphql.ts';
import { PdnDialog } from './dialog.tsx';
import { playersOf } from '../sides.ts';

interface Props {
  readonly id: string;
  readonly version: number;
  readonly onClose: () => void;
}

export function PdnExport({ id, version, onClose }: Props) {
  const { data, refusal } = useQuery(MatchPdnDocument, { id }, version);
  const match = data?.match;
  const names = match ? playersOf(match) : [];
  return <PdnDialog pdn={match?.pdn ?? ''} {...{ names, refusal, onClose }} />;
}
