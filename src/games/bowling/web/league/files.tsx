import { useState } from 'preact/hooks';
import type { Intention } from '#client/index.ts';
import { download } from '#web/browser/download.ts';
import { separator } from '#web/browser/language.ts';
import { placar } from '#web/browser/placar.ts';
import { moment } from '#web/browser/dates.ts';
import {
  UndoLeagueImportDocument,
  type ConsequenceFragment,
  type LastImportFragment,
} from '#web/generated/graphql.ts';
import { LookAlikes } from '#web/ui/look-alike.tsx';
import { common } from '#web/words.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { FileField } from '#web/ui/form.tsx';
import { Refused } from '#web/ui/page.tsx';
import { Table, type Columns } from '#web/ui/table.tsx';
import { change, Consequences } from './change.tsx';
import { teamNumbered, type ViewProps } from './view.ts';
import { l, leagueWording as wording, s, t } from '../words.ts';

function pathOf(
  league: string,
  file: string,
  given: Record<string, string | number | boolean | undefined>,
): string {
  const parameters = Object.entries(given).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `/bowling/leagues/${league}/${file}?${new URLSearchParams(parameters).toString()}`;
}

export function Download({
  league: { id },
  action,
  file,
  week,
  segment,
}: ViewProps & { file: keyof typeof l.files; week?: number; segment?: number }) {
  const name = `${[id, file, week].filter(Boolean).join('-')}.csv`;
  const path = pathOf(id, `${file}.csv`, { week, segment, separator });
  return <button onClick={() => void action.act(() => download(path, name))}>{l.files[file]}</button>;
}

type Value =
  | { bowler: string | null; score: string }
  | { team: number | null; position?: number; enteringAverage: number | null };

interface Preview {
  readonly read: number;
  readonly changed: number;
  readonly ignored: readonly string[];
  readonly zeros?: number;
  readonly consequences?: readonly ConsequenceFragment[];
  readonly changes: readonly ({ row: number; was: Value | null; now: Value } & (
    { bowler: string } | { week: number; team: number; game: number; position: number }
  ))[];
}

interface UploadProps extends ViewProps {
  readonly file: keyof typeof l.read;
  readonly week?: number;
  /** The names of the league's bowlers. */
  readonly known?: readonly string[];
  readonly lastImport: LastImportFragment | null | undefined;
}

/** Shows what a file would change, and then stores that. The last file can be undone here too. */
export function Upload({ league, action, file, week, known, lastImport }: UploadProps) {
  const [open, setOpen] = useState(false);
  const [chosen, choose] = useState<{ bytes: ArrayBuffer; preview: Preview; storing: Intention }>();
  const close = () => {
    action.dismiss();
    choose(undefined);
    setOpen(false);
  };
  const look = (picked: File | undefined) =>
    picked &&
    action.act(async () => {
      choose(undefined);
      const bytes = await picked.arrayBuffer();
      const path = pathOf(league.id, file, { week, preview: true });
      choose({
        bytes,
        preview: await placar.intend().upload<Preview>(path, bytes),
        storing: placar.intend(),
      });
    });
  async function store(): Promise<void> {
    const path = pathOf(league.id, file, { week });
    if (chosen && (await action.save(() => chosen.storing.upload(path, chosen.bytes), { undo }))) close();
  }
  const undo = (ifVersion?: number) => change(UndoLeagueImportDocument, { league: league.id, ifVersion });
  const last = lastImport?.file.toLowerCase() === file ? lastImport : null;
  async function undoLast(): Promise<void> {
    if (await action.save(() => undo(last?.version), { text: common.undone })) close();
  }
  const teamName = (team: number | null) => teamNumbered(league, team)?.name ?? l.substitute;
  const shown = (value: Value | null) =>
    value &&
    ('score' in value
      ? [value.bowler, value.score]
      : [teamName(value.team), value.position ? l.inPosition(value.position) : null, value.enteringAverage]
    )
      .filter((part) => part !== null)
      .join(', ');
  const whose = (each: Preview['changes'][number]) =>
    'bowler' in each
      ? each.bowler
      : `${l.weekNumber(each.week)}: ${l.cell(teamName(each.team), each.position, each.game)}`;
  const columns: Columns<Preview['changes'][number]> = [
    { heading: l.row, cell: ({ row }) => row },
    { heading: file === 'roster' ? l.bowler : t.team, cell: whose },
    { heading: l.was, cell: ({ was }) => shown(was) },
    { heading: l.becomes, cell: ({ now }) => shown(now) },
  ];
  const preview = chosen?.preview;
  return (
    <>
      <button onClick={() => setOpen(true)}>{l.read[file]}</button>
      {open && (
        <Dialog title={l.read[file]} onClose={close}>
          <p class="muted">{l.columns[file]}</p>
          <FileField label={l.file} onFile={look} />
          {last && !preview && (
            <button class="danger" onClick={() => void undoLast()}>
              {s.undoFile(moment.format(new Date(last.at)))}
            </button>
          )}
          <Refused action={action} wording={wording} />
          <p role="status" class="wrap">
            {preview && l.changes(preview.changed, preview.read)}{' '}
            {preview?.zeros ? l.zeros(preview.zeros) : ''}{' '}
            {preview && preview.ignored.length > 0 && l.ignored(preview.ignored.join(', '))}
          </p>
          {preview && preview.changed > 0 && (
            <>
              <div class="scrolls preview" tabIndex={0}>
                <Table rows={preview.changes} columns={columns} />
                {preview.changed > preview.changes.length && (
                  <p>{l.andMore(preview.changed - preview.changes.length)}</p>
                )}
              </div>
              <LookAlikes
                names={preview.changes.flatMap((each) => ('bowler' in each && !each.was ? each.bowler : []))}
                known={known}
              />
              <Consequences rows={preview.consequences ?? []} />
              <button class="primary" onClick={() => void store()}>
                {l.apply}
              </button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
