import type { GameId } from '../../games/list.ts';
import type { Commentary } from '../play/voice.ts';
import { heartsCommentary } from './hearts/commentary.ts';
import { sproyteCommentary } from './sproyte/commentary.ts';

export const COMMENTARIES: Record<GameId, Commentary> = {
  hearts: heartsCommentary,
  sproyte: sproyteCommentary,
};

/** For the help. */
export const EXAMPLES = {
  play: ['play hjerterfri --lang da', `play sproyte --seats you,hard,easy --rules '{"rounds": 1}'`],
  arena: ['arena hearts hard medium --deals 500', "arena sproyte 'cmd:python3 bot.py' easy"],
};
