import type { GameId, TypesOf } from '../../games/list.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import type { GameUi } from './game-ui.ts';
import { heartsUi } from './hearts/ui.tsx';
import { gameIdOf } from './scene.ts';
import { sproyteUi } from './sproyte/ui.tsx';

const GAME_UIS: { readonly [Id in GameId]: GameUi<TypesOf[Id]> } = {
  hearts: heartsUi,
  sproyte: sproyteUi,
};

export function uiOf(snapshot: Snapshot): GameUi {
  return GAME_UIS[gameIdOf(snapshot)];
}
