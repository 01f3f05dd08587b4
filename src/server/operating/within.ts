/** Whether the work succeeded in time. Work that is late is left running. */
export function within(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, false);
    const settle = (succeeded: boolean) => () => {
      clearTimeout(timer);
      resolve(succeeded);
    };
    work.then(settle(true), settle(false));
  });
}
