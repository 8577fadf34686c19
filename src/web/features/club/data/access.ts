// How a club is reached: on the server with its links, or on this device.

import type { ClubErrorCode } from '../../../../club/protocol.ts';
import type { Reply } from '../../../platform/request.ts';

export interface ClubAccess {
  readonly id: string;
  readonly editKey: string | null;
}

/** No id on a server has a full stop. */
export const DEVICE_PREFIX = 'device.';

export function isOnDevice(id: string): boolean {
  return id.startsWith(DEVICE_PREFIX);
}

type DeviceFailure =
  | 'device-full'
  /** The write may yet land, if storage only failed to answer. */
  | 'device-refused'
  /** The code for clubs on the device could not be fetched. */
  | 'not-loaded'
  | 'not-here'
  /** To a server. */
  | 'moved'
  | 'needs-server';

export type ClubFailure = ClubErrorCode | DeviceFailure | 'unanswered';

export type ClubReply<Value> = Reply<Value, ClubFailure>;
