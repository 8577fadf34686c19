import type { StorePart } from '../data/part.ts';
import { clubTextsPart } from './club-texts.ts';
import { clubsPart } from './clubs.ts';
import { deviceClubsPart } from './device-clubs.ts';
import { matchesPart } from './matches.ts';
import { lineUpsPart, padsPart } from './pads.ts';
import { puzzlesPart } from './puzzles.ts';
import { seatsPart } from './seats.ts';
import { settingsPart } from './settings.ts';

/** In the order of loading: clubs before what names them, and the long history last. */
export const PARTS: readonly StorePart[] = [
  settingsPart,
  deviceClubsPart,
  clubsPart,
  clubTextsPart,
  seatsPart,
  padsPart,
  lineUpsPart,
  puzzlesPart,
  matchesPart,
];
