import type { IncomingMessage } from 'node:http';
import { Refusal, Refused } from '../../engine/refusal.ts';

export class BodyTooLarge extends Refused {}

/** A request's fields, however they were sent. */
export interface Body {
  /** The field with this name, in any case and with any spacing, or undefined. */
  get(name: string): unknown;
}

export declare function readBody(request: IncomingMessage): Promise<Body>;
