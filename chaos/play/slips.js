import { commandPair, leagueSetUp, nightPrefix, pinfall, weeks } from './league.js';
import { mutation } from './mutation.js';

/** The ids of the leagues whose every week is cut short, and of their lanes, begin so. */
export const slipPrefix = `${nightPrefix}slip`;

/** Starts a week, and takes it back or deletes its league while the sensors bowl on and the desk moves a pair. */
async function cutShort(player, id, week) {
  const { random } = player;
  const send = (name, args, command = {}, fields = 'id') =>
    player.command('league', id, command, { graphql: mutation(name, args, fields, Boolean) });
  const lanes = ['a', 'b', 'c', 'd'].map((lane) => `${id}-${week}-${lane}`);
  const pairs = [lanes.slice(0, 2), lanes.slice(2)];
  const bowl = () => Promise.all(pairs.flatMap((pair) => pair.map((alley) => pinfall(player, pair, alley))));
  const takeBack = (unsure) => send('takeBackWeek', { league: id, week }, { races: 'IN_USE', unsure });
  const [to, toSecond] = pairs[0].map((lane) => `${lane}m`);
  const move = () => commandPair(player, pairs[0], lanes[0], 'transferLane', { to, toSecond }, 'id');

  await send('updateLeague', { league: id, changes: { lanes } });
  const starting = send('startWeek', { league: id, week });
  // Now and then it comes before the lanes have answered. A bye's first sheet is finished after about twelve balls.
  const isHasty = random.chance(0.25);
  if (!isHasty) {
    await starting;
    for (let balls = random.between(1, 30); balls > 0 && !player.isLate(); balls--) await bowl();
  }
  const meanwhile = Promise.all([starting, bowl().then(bowl), random.chance(0.4) && move()]);
  let isTakenBack = week % 2 === 1 && (await takeBack(isHasty));
  // A hasty one may have come before the start.
  if (isTakenBack && isHasty) isTakenBack = await meanwhile.then(() => takeBack(true));
  if (!isTakenBack) await send('deleteLeague', { league: id }, {}, '');
  await meanwhile;
  if (isTakenBack) return;
  if (random.chance(0.8)) await send('restoreLeague', { league: id });
  else await send('createLeague', leagueSetUp(id));
}

/** One league after another. Each is added to `ids`, and ends restored or made anew. */
export async function playSlips(player, ids) {
  for (let number = 1; await player.turn(); number++) {
    const id = `${slipPrefix}${number}`;
    await player.command(
      'league',
      id,
      {},
      { graphql: mutation('createLeague', leagueSetUp(id), 'id', Boolean) },
    );
    ids.push(id);
    for (let week = 1; week <= weeks && (await player.turn()); week++) await cutShort(player, id, week);
  }
}
