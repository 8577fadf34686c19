export type { Card } from './cards/card.ts';
