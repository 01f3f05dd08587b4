import { useServer } from '../browser/hooks.ts';
import { Page } from '../ui/page.tsx';
import { common } from '../words.ts';
import { DeadEnd } from './dead-end.tsx';

export default function MissingPage() {
  const { server, stale } = useServer();
  return (
    <Page title={common.noPage} source={{ stale, refusal: undefined }}>
      <DeadEnd server={server} why={common.nothingHere}>
        <p>{common.checkAddress}</p>
      </DeadEnd>
    </Page>
  );
}
