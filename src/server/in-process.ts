import type { ApolloServer } from '@apollo/server';
import type { Router } from 'express';
import type { FormattedExecutionResult } from 'graphql';
import type { Permit } from '#api/access/permit.ts';
import type { Caller } from '#api/caller.ts';
import type { Gate } from './gate/gate.ts';
import { Meter } from './graphql/limits/meter.ts';
import type { HttpContext } from './graphql/prepare-plugin.ts';
import type { Traffic } from './operating/traffic.ts';

/** Makes the routes that such a program adds. */
export type OwnRoutes = (server: InProcess) => Router;

/** The way into a server for the program that has started it. */
export class InProcess {
  constructor(
    readonly gate: Gate,
    private readonly apollo: ApolloServer<HttpContext>,
    private readonly traffic: Traffic,
  ) {}

  get stopping(): boolean {
    return this.traffic.stopping;
  }

  /** Runs one call, which a stop waits for. */
  run<T>(permit: Permit, work: (caller: Caller) => Promise<T>): Promise<T> {
    return Promise.resolve(this.traffic.track(() => work(this.gate.callerWith(permit))));
  }

  /** Gives what a POST to /graphql would. */
  async operate(caller: Caller, query: string, variables: Record<string, unknown>) {
    const contextValue = { caller, meter: new Meter(caller.payer), read: () => Promise.resolve() };
    const { body } = await this.apollo.executeOperation({ query, variables }, { contextValue });
    return (body as { singleResult: FormattedExecutionResult }).singleResult;
  }
}
