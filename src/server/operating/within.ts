import { bounded } from '#engine/unavailable.ts';

/** Whether the work succeeded in time. Work that is late is left running. */
export const within = (milliseconds: number, work: Promise<unknown>): Promise<boolean> =>
  bounded(work, undefined, milliseconds).then(
    () => true,
    () => false,
  );
