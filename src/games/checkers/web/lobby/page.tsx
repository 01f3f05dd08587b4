import { useAction, useLive, useServer, type Action } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import { runs, type Server } from '#web/browser/rights.ts';
import {
  AcceptChallengeDocument,
  CancelChallengeDocument,
  LobbyDocument,
  type LobbySubscription,
  type OfferedFragment,
} from '#web/generated/graphql.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { Page } from '#web/ui/page.tsx';
import { ratingText } from '#people/web/ratings/text.ts';
import '../club.css';
import { opponent as otherSide } from '../../match/rules/side.ts';
import { useTakenTo } from '../taken-to.ts';
import { clockText } from '../time-controls.tsx';
import { useMember } from './member.tsx';
import { Offer } from './offer.tsx';
import { OwnCode } from './own-code.tsx';
import { common } from '#web/words.ts';
import { l, lobbyRefusals as wording, t } from '../words.ts';

keepAwake();

interface Props {
  readonly server: Server;
  readonly action: Action;
}

const termsOf = ({ by, variant, clock, rated, side }: OfferedFragment) =>
  [
    t.variants[variant],
    clock && clockText(clock),
    rated ? t.rated : t.casual,
    side && l.has(by.name, t.sides[side]),
  ]
    .filter(Boolean)
    .join(' · ');

function Challenge({
  challenge,
  person,
  server,
  action,
}: Props & { challenge: OfferedFragment; person: string | undefined }) {
  const { id, by, opponent, rating } = challenge;
  const [own, invited] = [by.id === person, person !== undefined && opponent?.id === person];
  const cancel = () =>
    void action.save(() => mutate(CancelChallengeDocument, { id, person: own || invited ? person : null }), {
      text: invited ? l.youDeclined : l.cancelled,
    });
  return (
    <li>
      <p>
        <span>
          <b>{by.name}</b> {rating && ratingText(rating)} {opponent && l.to(opponent.name)}
        </span>
        <small class="muted">{termsOf(challenge)}</small>
      </p>
      <div class="buttons">
        {person && !own && (invited || !opponent) && (
          <button
            class="primary"
            aria-label={l.acceptOf(by.name)}
            onClick={() => void action.act(() => mutate(AcceptChallengeDocument, { id, person }))}
          >
            {l.accept}
          </button>
        )}
        {(own || invited || (runs(server) && !person)) && (
          <button onClick={cancel}>{invited ? common.decline : common.cancel}</button>
        )}
      </div>
    </li>
  );
}

function Lobby({ lobby: { challenges, accepted, ended }, server, action }: Props & LobbySubscription) {
  const { me, picker } = useMember(server, action);
  const own = challenges.filter(({ by }) => by.id === me?.id);
  const matches = accepted.flatMap(({ match, side, by, opponent }) => {
    if (!me || !match || !side || !opponent) return [];
    if (by.id === me.id) return { match, seat: side };
    return opponent.id === me.id ? { match, seat: otherSide(side) } : [];
  });
  useTakenTo(matches[matches.length - 1]);

  return (
    <>
      {picker}
      <div class="columns">
        <section class="card">
          <h2>{l.open}</h2>
          <p class="muted" role="status">
            {challenges.length === 0 ? l.none : own.length > 0 && l.stay}
          </p>
          <ul class="lines">
            {challenges.map((challenge) => (
              <Challenge key={challenge.id} person={me?.id} {...{ challenge, server, action }} />
            ))}
          </ul>
          <div class="form" role="status">
            {ended
              .filter(({ by }) => by.id === me?.id)
              .map((each) => (
                <p key={each.id} class="ended">
                  <b>{each.ending === 'DECLINED' ? l.declined(each.opponent?.name ?? '') : l.lapsed}</b>
                  <small class="muted">{termsOf(each)}</small>
                </p>
              ))}
          </div>
          {me && !runs(server) && <OwnCode {...{ server, me }} />}
        </section>
        {me && (
          <Offer
            key={me.id}
            person={me.id}
            waiting={challenges.map(({ by }) => by)}
            {...{ server, action }}
          />
        )}
      </div>
    </>
  );
}

export default function LobbyPage() {
  const { data, ...source } = useLive(LobbyDocument, {});
  const { server } = useServer(source.stale);
  const action = useAction();
  return (
    <Page title={t.lobby} class="office club" {...{ source, action, wording }}>
      {data && server && <Lobby {...data} {...{ server, action }} />}
    </Page>
  );
}
