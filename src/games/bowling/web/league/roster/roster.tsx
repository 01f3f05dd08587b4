import { useState } from 'preact/hooks';
import { plain } from '#contract/plain-words.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { grantsIn } from '#web/browser/rights.ts';
import { LeagueBowlersDocument, type AveragesFragment } from '#web/generated/graphql.ts';
import { Field } from '#web/ui/form.tsx';
import { bowlersByTeam, type Group } from '../averages.tsx';
import { Download, Upload } from '../files.tsx';
import { BowlerDialog } from './bowler-dialogs.tsx';
import { Removed } from './removed.tsx';
import {
  AddTeamDialog,
  CaptainLink,
  RemoveTeamDialog,
  RenameDialog,
  WithdrawDialog,
} from './team-dialogs.tsx';
import { TeamName } from '../tables.tsx';
import { useDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { rightsIn, viewLink, type ViewProps } from '../view.ts';
import { common } from '#web/words.ts';
import { l, leagueWording as wording, s, t } from '../../words.ts';

/** Where a bowler finds their season, and the secretary keeps the teams. */
export function Roster(props: ViewProps) {
  const { league, server } = props;
  const roster = useQuery(LeagueBowlersDocument, { id: league.id }, league.version).data?.league;
  const all = roster?.bowlers;
  const [search, setSearch] = useState('');
  const [dialog, show] = useDialog(props.action, wording, { league, all });
  if (!roster || !all) return null;
  const { keeps } = rightsIn(server, league.id);
  const found = all.filter(({ name }) => plain(name).includes(plain(search.trim())));
  const edit =
    (chosen: AveragesFragment) => (calling: Calling, live: { league: typeof league; all?: typeof all }) => {
      const bowler = live.all?.find(({ number }) => number === chosen.number) ?? chosen;
      const team = live.league.teams.find(({ number }) => number === bowler.team?.number);
      return (
        <BowlerDialog
          {...props}
          {...calling}
          {...{ team, bowler }}
          league={live.league}
          all={live.all ?? all}
        />
      );
    };
  const add = (team: Group['team']) => () =>
    show((calling) => <BowlerDialog {...props} {...calling} {...{ team, all }} />);
  const teamButton = (
    team: NonNullable<Group['team']>,
    Opened: typeof RenameDialog,
    text: string,
    label?: string,
  ) => (
    <button
      aria-label={label}
      onClick={() => show((calling) => <Opened {...props} {...calling} team={team} />)}
    >
      {text}
    </button>
  );
  return (
    <>
      <div class="tools">
        <Field
          label={l.findBowler}
          type="search"
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        {keeps && (
          <div class="buttons">
            <button onClick={() => show((calling) => <AddTeamDialog {...props} {...calling} />)}>
              {l.addTeam}
            </button>
            <Upload
              {...props}
              file="roster"
              known={all.map(({ name }) => name)}
              lastImport={roster.lastImport}
            />
            <Download {...props} file="bowlers" />
          </div>
        )}
      </div>
      {search && found.length === 0 && <p role="status">{l.noSuchBowler}</p>}
      <div class="columns">
        {bowlersByTeam(league, found).map(
          ({ team, bowlers }) =>
            (bowlers.length > 0 || (!search && (keeps || team))) && (
              <section key={team?.number} class="card">
                <h2>{team ? <TeamName team={team} /> : l.substitutes}</h2>
                <ul class="rows with-buttons members">
                  {bowlers.map((bowler) => (
                    <li key={bowler.number}>
                      <a href={viewLink('bowler', { bowler: bowler.number })}>
                        <span class="wrap">{bowler.name}</span>
                        <strong>{bowler.average ?? bowler.enteringAverage}</strong>
                      </a>
                      {keeps && (
                        <button aria-label={common.editOf(bowler.name)} onClick={() => show(edit(bowler))}>
                          {common.edit}
                        </button>
                      )}
                    </li>
                  ))}
                </ul>
                {keeps && (
                  <div class="buttons">
                    <button onClick={add(team)}>{t.addBowler}</button>
                    {team && (
                      <>
                        {teamButton(team, RenameDialog, l.rename, l.renameOf(team.name))}
                        {grantsIn(server, league.id) &&
                          !server.open &&
                          teamButton(team, CaptainLink, l.captainLink)}
                        {teamButton(team, WithdrawDialog, s.withdraw, s.withdrawOf(team.name))}
                        {teamButton(team, RemoveTeamDialog, common.remove, s.removeOf(team.name))}
                      </>
                    )}
                  </div>
                )}
              </section>
            ),
        )}
        {keeps && !search && <Removed {...props} {...roster} />}
      </div>
      {dialog}
    </>
  );
}
