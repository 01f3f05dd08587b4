import { useRef, useState } from 'preact/hooks';
import { fewestFrames, mostBowlers } from '../../lane/rules/limits.ts';
import { framesInGame } from '../../lane/rules/scoring/frame.ts';
import { tidyName } from '#contract/names.ts';
import { isSecondTap } from '#web/browser/double-tap.ts';
import type { Action } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import type { Server } from '#web/browser/rights.ts';
import { stored } from '#web/browser/storage.ts';
import { OpenLaneDocument, type BowlerInput, type Scoring } from '#web/generated/graphql.ts';
import { Choice, Form, valuesOf } from '#web/ui/form.tsx';
import { LookAlikes } from '#web/ui/look-alike.tsx';
import { sharedWording } from '#web/words.ts';
import { frameNumbers } from '../frame-columns.ts';
import { BowlerForm, matched, readBowler } from './bowler-form.tsx';
import { useWordIfCutShort } from './cut-short.ts';
import { k, t, wording } from '../words.ts';

/** The tab keeps the bowlers who have been added, for a phone that reloads the page on waking. */
const draft = (alley: string, value?: string | null) =>
  stored('sessionStorage', `placar.set-up ${alley}`, value);

export const forgetSetUp = (alley: string) => void draft(alley, null);

/** The lengths that a game can have, the usual one first. */
const lengths = frameNumbers(framesInGame)
  .slice(fewestFrames - 1)
  .reverse();

/** What the server would say to this bowler at the start. */
function problemOf(
  { name, team, member, person }: BowlerInput,
  others: readonly BowlerInput[],
): string | undefined {
  if ([name, team, member].some((text) => text && !tidyName(text)))
    return sharedWording.BAD_USER_INPUT({ field: 'name' });
  if (others.some((other) => matched(other.name) === matched(name))) return wording['name-taken']({ name });
  const twin = person && others.find((other) => other.person === person);
  if (twin) return wording['person-taken']({ name: twin.name });
  return others.length >= mostBowlers ? wording.LIMIT_EXCEEDED({ limit: mostBowlers }) : undefined;
}

interface Props {
  readonly alley: string;
  readonly action: Action;
  readonly server: Server;
  /** Comes before the call. */
  readonly onStart: () => void;
}

/** Gathers the bowlers for a free lane, and opens it. */
export function SetUp({ alley, action, server, onStart }: Props) {
  const [players, show] = useState(() => JSON.parse(draft(alley) ?? '[]') as BowlerInput[]);
  const [problem, setProblem] = useState<string>();
  const card = useRef<HTMLDivElement>(null);
  const typing = useRef(false);
  const started = useRef(false);
  useWordIfCutShort(
    action,
    k.setUpOvertaken,
    () => (players.length > 0 || typing.current) && !started.current,
  );
  const typedName = () => card.current?.querySelector('input')?.value.trim() ?? '';

  function setPlayers(list: BowlerInput[]): BowlerInput[] {
    draft(alley, JSON.stringify(list));
    show(list);
    return list;
  }

  function add(form: HTMLFormElement): BowlerInput[] | undefined {
    const player = readBowler(valuesOf(form));
    const found = problemOf(player, players);
    setProblem(found);
    form.querySelector('input')?.focus();
    if (found) return undefined;
    form.reset();
    typing.current = false;
    return setPlayers([...players, player]);
  }

  async function start(scoring: Scoring, frames: number): Promise<void> {
    // A name that is typed and not yet added is meant to play too. With no name at all, the form asks for one.
    const form = card.current?.querySelector('form');
    const typed = players.length === 0 || typedName();
    const all = typed ? form?.reportValidity() && add(form) : players;
    if (!all) return;
    await action.act(async () => {
      onStart();
      await mutate(OpenLaneDocument, { alley, players: all, scoring, frames });
      started.current = true;
    });
  }

  return (
    <div class="card set-up" ref={card} onInput={() => (typing.current = typedName() !== '')}>
      <h2>{k.who}</h2>
      <ol class="form">
        {players.map((player, index) => (
          <li key={index} class="form inline">
            <span class="clip">{`${index + 1}. ${player.name}${player.person ? ' ✓' : ''}`}</span>
            {player.bumpers && <small class="muted">{t.bumpers}</small>}
            <button
              aria-label={k.remove(player.name)}
              onClick={() => isSecondTap() || setPlayers(players.filter((each) => each !== player))}
            >
              ×
            </button>
          </li>
        ))}
      </ol>
      <LookAlikes names={players.map(({ name }) => name)} />
      <BowlerForm server={server} others={players} onSend={(_player, _value, form) => add(form)}>
        {problem && (
          <p class="notice" role="alert">
            {problem}
          </p>
        )}
        <button>{t.addBowler}</button>
      </BowlerForm>
      <Form onSend={(value) => start(value('scoring') as Scoring, Number(value('frames')))}>
        <div class="fields">
          <Choice
            label={k.scoring}
            name="scoring"
            options={[
              ['TRADITIONAL', k.traditional],
              ['CURRENT_FRAME', k.currentFrame],
            ]}
          />
          <Choice
            label={k.frames}
            name="frames"
            options={lengths.map((frames) => [frames, String(frames)])}
          />
        </div>
        <button class="primary">{k.start}</button>
      </Form>
    </div>
  );
}
