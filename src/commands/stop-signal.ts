/** npm passes on the Ctrl-C that the terminal has already sent, so a second signal must do no harm. */
export function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => resolve(undefined));
  });
}
