// The pages import this too.

/** The one spelling of a lane's id: case does not count, nor do a number's leading zeros. */
export const laneKey = (alley: string) => alley.toLowerCase().replace(/^0+(?=\d+$)/, '');

export const hasLane = (lanes: readonly string[], alley: string) =>
  lanes.some((each) => laneKey(each) === laneKey(alley));

export const laneAt = <Lane extends { readonly alley: string }>(lanes: readonly Lane[], alley: string) =>
  lanes.find((lane) => laneKey(lane.alley) === laneKey(alley));
