import { pages } from '../../pages.ts';
import { useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { isMe, readsHistory, runs, type Server } from '#web/browser/rights.ts';
import {
  LadderDocument,
  LaddersInUseDocument,
  type LadderQuery,
  type Variant,
} from '#web/generated/graphql.ts';
import { personPath } from '#people/web/paths.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { Tabs } from '#web/ui/links.tsx';
import { Page } from '#web/ui/page.tsx';
import { Share } from '#web/ui/share.tsx';
import { names, Table, type Columns } from '#web/ui/table.tsx';
import { asked, askedNumber, askedVariant } from '../asked.ts';
import '../club.css';
import { common } from '#web/words.ts';
import { r, ratingText, t, variantOptions } from '../words.ts';
import { LadderTv, refreshMs } from './tv.tsx';
import { variantNames } from '../../match/rules/variant.ts';

keepAwake();

type Rung = LadderQuery['ladder']['nodes'][number];

function Ladder({ variant, server }: { variant: Variant; server: Server }) {
  const ladder = useQuery(LadderDocument, { variant, after: asked.get('after') }, useTick(refreshMs)).data
    ?.ladder;
  if (!ladder) return null;
  const { nodes, pageInfo } = ladder;
  const first = askedNumber('from') ?? 1;
  const plays = runs(server) || server.person !== null;
  if (nodes.length === 0 && !pageInfo.hasNextPage) return <p class="card muted">{r.nobody}</p>;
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
  const columns: Columns<Rung> = [
    { heading: '#', cell: (_, index) => first + index },
    names(t.player, ({ person: { id, name } }) =>
      readsHistory(server) || isMe(server, id) ? <a href={linkTo(personPath(id))}>{name}</a> : name,
    ),
    { heading: t.rating, cell: ({ rating }) => ratingText(rating), main: true },
    { heading: r.games, cell: ({ rating }) => rating.games },
    plays && { cell: challenge },
  ];
  return (
    <div class="card">
      <Table
        rows={nodes}
        columns={columns}
        keyOf={({ person }) => person.id}
        isOwn={({ person }) => isMe(server, person.id)}
      />
      {nodes.some(({ rating }) => rating.provisional) && <small class="muted">{r.provisional}</small>}
      {pageInfo.hasNextPage && (
        <a
          class="button"
          href={linkTo(pages.ladder, {
            variant,
            after: pageInfo.endCursor ?? '',
            from: String(first + nodes.length),
          })}
        >
          {common.nextPage}
        </a>
      )}
    </div>
  );
}

export default function LadderPage() {
  const { data, ...source } = useQuery(LaddersInUseDocument, {}, useTick(refreshMs));
  const { server } = useServer(source.stale);
  const variant =
    askedVariant ??
    (data && [...variantNames].sort((a, b) => data[b].nodes.length - data[a].nodes.length)[0]);
  // A screen's token has its page, which need not say tv.
  if (variant && (asked.has('tv') || server?.grant?.page?.startsWith(pages.ladder)))
    return <LadderTv variant={variant} />;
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
      {variant && server && <Ladder {...{ variant, server }} />}
    </Page>
  );
}
