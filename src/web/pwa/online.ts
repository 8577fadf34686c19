import { observable } from '../ui/observable.ts';

export const online = observable(navigator.onLine);

window.addEventListener('online', () => online.set(true));
window.addEventListener('offline', () => online.set(false));
