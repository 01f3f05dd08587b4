import { pages } from '../../pages.ts';
import { useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { isMe, runs, type Server } from '#web/browser/rights.ts';
import { LadderDocument, LaddersInUseDocument, type Variant } from '#web/generated/graphql.ts';
import { Ladder, refreshMs, type Rung } from '#people/web/ratings/ladder.tsx';
import { LadderTv } from '#people/web/ratings/tv.tsx';
import { keepAwake } from '#web/ui/awake.ts';
import { Tabs } from '#web/ui/links.tsx';
import { Page } from '#web/ui/page.tsx';
import { Share } from '#web/ui/share.tsx';
import { asked } from '#web/browser/asked.ts';
import { askedVariant } from '../asked.ts';
import '../club.css';
import { common } from '#web/words.ts';
import { r, t, variantOptions } from '../words.ts';
import { variantNames } from '../../match/rules/variant.ts';

keepAwake();

function VariantLadder({ variant, server }: { variant: Variant; server: Server }) {
  const ladder = useQuery(LadderDocument, { variant, after: asked.get('after') }, useTick(refreshMs)).data
    ?.ladder;
  if (!ladder) return null;
  const plays = runs(server) || server.person !== null;
  const challenge = ({ person: { id, name } }: Rung) =>
    !isMe(server, id) && (
      <a
        class="button"
        aria-label={r.challengeOf(name)}
        href={linkTo(pages.lobby, { variant, opponent: id, name })}
      >
        {r.challenge}
      </a>
    );
  return (
    <Ladder {...{ ladder, server }} none={r.nobody} action={plays && challenge} parameters={{ variant }} />
  );
}

function VariantTv({ variant }: { variant: Variant }) {
  const loaded = useQuery(LadderDocument, { variant, after: null }, useTick(refreshMs));
  return <LadderTv loaded={loaded} title={t.variants[variant]} none={r.nobody} />;
}

export default function LadderPage() {
  const { data, ...source } = useQuery(LaddersInUseDocument, {}, useTick(refreshMs));
  const { server } = useServer(source.stale);
  const variant =
    askedVariant ??
    (data && [...variantNames].sort((a, b) => data[b].nodes.length - data[a].nodes.length)[0]);
  // A screen's token has its page, which need not say tv.
  if (variant && (asked.has('tv') || server?.grant?.page?.startsWith(pages.ladder)))
    return <VariantTv variant={variant} />;
  const tv = {
    label: common.tv,
    path: `${pages.ladder}?variant=${variant ?? ''}&tv`,
    watches: 'past',
  } as const;
  const bar = variant && <Share links={[tv]} about={`${t.ladder} · ${t.variants[variant]}`} />;
  return (
    <Page title={t.ladder} class="office club" forTv {...{ source, bar }}>
      <nav class="buttons views">
        <Tabs
          options={variantOptions}
          current={variant}
          hrefOf={(each) => linkTo(pages.ladder, { variant: each })}
        />
      </nav>
      {variant && server && <VariantLadder {...{ variant, server }} />}
    </Page>
  );
}
