import type { Language } from '../../../words/language.ts';
import { da } from './da.ts';
import { en } from './en.ts';
import { nb } from './nb.ts';
import type { Phrases } from './phrases.ts';

export const PHRASES: Record<Language, Phrases> = { da, nb, en };
