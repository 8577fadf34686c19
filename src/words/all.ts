import { da } from './da.ts';
import { en } from './en.ts';
import type { Language } from './language.ts';
import { nb } from './nb.ts';
import type { Words } from './words.ts';

export const WORDS: Record<Language, Words> = { da, nb, en };
