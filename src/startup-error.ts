/** A reason not to start that the operator can mend. The command prints its message alone and exits 1. */
export class StartupError extends Error {}
