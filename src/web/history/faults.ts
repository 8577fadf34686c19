import type { Refusal } from '../../engine/refusal.ts';

export const LARGEST_FILE_MB = 100;

/** Matches and deals count from 1. */
export type MatchFault =
  | { readonly code: 'bad-field'; readonly detail: string }
  | { readonly code: 'bad-deal'; readonly deal: number; readonly refusal: Refusal }
  | { readonly code: 'foreign-deal'; readonly deal: number }
  | { readonly code: 'wrong-length' };

export type FileFault =
  | {
      readonly code:
        | 'too-large'
        | 'newer'
        | 'not-history'
        | 'cut-off'
        | 'unreadable'
        | 'not-stored';
    }
  | (MatchFault & { readonly match: number });
