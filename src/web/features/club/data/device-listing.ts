import type { ClubLinks } from '../../../../club/protocol.ts';
import { hasServer } from '../../../platform/addresses.ts';
import { amendClub, type KnownClub, knownClub, knownClubs } from './known-clubs.ts';
import { absorbClub, moveClub } from './relinking.ts';

/** A club on the device needs no key, but one that has none counts as only to be viewed. */
const DEVICE_KEY = 'device';

interface Moved extends ClubLinks {
  readonly server: string;
  /** The server has all that the device has. */
  readonly isWhole: boolean;
}

/** Makes the list say of a club on this device what its storage says. */
export function listDeviceClub(
  club: Pick<KnownClub, 'id' | 'name' | 'needsCopy'>,
  moved: Moved | null,
): void {
  const known = knownClub(club.id);
  if (moved?.isWhole && moved.server === location.origin && hasServer()) {
    // It is now a club like any other on this server, and pads follow it by its former id.
    if (known && knownClub(moved.id)) absorbClub(moved.id, known);
    else if (known) moveClub(club.id, { id: moved.id, editKey: moved.editKey });
    return;
  }
  const facts = { editKey: DEVICE_KEY, identity: club.id, gone: false, movedTo: moved?.server };
  const listed = { ...(known ?? { players: [] }), ...club, ...facts };
  if (!known) knownClubs.store([...knownClubs.get(), listed]);
  else if (JSON.stringify(listed) !== JSON.stringify(known)) amendClub(club.id, listed);
}
