import type { Ball } from './frame.ts';

export type Event =
  | {
      readonly type: 'BallRolled';
      /** Set on the ball that opens the lane. */
      readonly opens?: { readonly party: string; readonly alley: string };
      readonly bowler: string;
      readonly name: string;
      readonly frame: number;
      readonly ball: Ball;
    }
  | { readonly type: 'LaneCleared'; readonly party: string };

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
