/** What both the help and the commands must know. The help loads no command. */
export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 4747;
/** Marks an arena bot as an outside program. */
export const COMMAND_PREFIX = 'cmd:';
/** Marks a seat in `play` as the person at the keyboard. */
export const PERSON = 'you';
export const DEFAULT_OPPONENT = 'medium';
