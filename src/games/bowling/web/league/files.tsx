import { useState } from 'preact/hooks';
import type { Intention } from '#client/index.ts';
import { download } from '#web/browser/download.ts';
import { separator } from '#web/browser/language.ts';
import { placar } from '#web/browser/placar.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Field } from '#web/ui/form.tsx';
import { Refused } from '#web/ui/page.tsx';
import type { ViewProps } from './view.ts';
import { l, leagueWording as wording, t } from '../words.ts';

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

export function FileField({ onFile }: { onFile: (bytes: Promise<ArrayBuffer>) => unknown }) {
  return (
    <Field
      label={l.file}
      type="file"
      // Otherwise a file that was mended and chosen again would fire no change.
      onClick={({ currentTarget }) => (currentTarget.value = '')}
      onChange={({ currentTarget: { files } }) => files?.[0] && onFile(files[0].arrayBuffer())}
    />
  );
}

type Value =
  | { bowler: string | null; score: string }
  | { team: number | null; position?: number; enteringAverage: number | null };

interface Preview {
  readonly read: number;
  readonly changed: number;
  readonly ignored: readonly string[];
  readonly zeros?: number;
  readonly changes: readonly ({ row: number; was: Value | null; now: Value } & (
    { bowler: string } | { week: number; team: number; game: number; position: number }
  ))[];
}

/** Shows what a file would change, and then stores that. */
export function Upload({
  league,
  action,
  file,
  week,
}: ViewProps & { file: keyof typeof l.read; week?: number }) {
  const [open, setOpen] = useState(false);
  const [chosen, choose] = useState<{ bytes: ArrayBuffer; preview: Preview; storing: Intention }>();
  const close = () => {
    action.dismiss();
    choose(undefined);
    setOpen(false);
  };
  const look = (reading: Promise<ArrayBuffer>) =>
    action.act(async () => {
      choose(undefined);
      const bytes = await reading;
      const path = pathOf(league.id, file, { week, preview: true });
      choose({
        bytes,
        preview: await placar.intend().upload<Preview>(path, bytes),
        storing: placar.intend(),
      });
    });
  async function store(): Promise<void> {
    const path = pathOf(league.id, file, { week });
    if (chosen && (await action.act(() => chosen.storing.upload(path, chosen.bytes)))) close();
  }
  const teamName = (team: number | null) => league.teams[(team ?? 0) - 1]?.name ?? l.substitute;
  const shown = (value: Value | null) =>
    value &&
    ('score' in value
      ? [value.bowler, value.score]
      : [teamName(value.team), value.position ? l.inPosition(value.position) : null, value.enteringAverage]
    )
      .filter((part) => part !== null)
      .join(', ');
  const preview = chosen?.preview;
  return (
    <>
      <button onClick={() => setOpen(true)}>{l.read[file]}</button>
      {open && (
        <Dialog title={l.read[file]} onClose={close}>
          <p class="muted">{l.columns[file]}</p>
          <FileField onFile={look} />
          <Refused action={action} wording={wording} />
          <p role="status" class="wrap">
            {preview && l.changes(preview.changed, preview.read)}{' '}
            {preview?.zeros ? l.zeros(preview.zeros) : ''}{' '}
            {preview && preview.ignored.length > 0 && l.ignored(preview.ignored.join(', '))}
          </p>
          {preview && preview.changed > 0 && (
            <>
              <div class="scrolls preview" tabIndex={0}>
                <table class="figures">
                  <thead>
                    <tr>
                      {[l.row, file === 'roster' ? l.bowler : t.team, l.was, l.becomes].map((label) => (
                        <th key={label}>{label}</th>
                      ))}
                    </tr>
                  </thead>
                  <tbody>
                    {preview.changes.map((each, index) => (
                      <tr key={index}>
                        <td>{each.row}</td>
                        <td>
                          {'bowler' in each
                            ? each.bowler
                            : `${l.weekNumber(each.week)}: ${l.cell(teamName(each.team), each.position, each.game)}`}
                        </td>
                        <td>{shown(each.was)}</td>
                        <td>{shown(each.now)}</td>
                      </tr>
                    ))}
                  </tbody>
                </table>
                {preview.changed > preview.changes.length && (
                  <p>{l.andMore(preview.changed - preview.changes.length)}</p>
                )}
              </div>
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
