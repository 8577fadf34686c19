import { observable } from '../ui/observable.ts';

export const waitingResults = observable(0);

export function watchOutbox(): void {}
