// A view as a socket's message. All at a table get theirs one after another, and most of it is the
// same, so that is written only once.
import type { TableView } from '../../online/protocol.ts';
import type { Snapshot } from '../../table/snapshot.ts';

/** Remembers the text that it last wrote, for as long as it is asked about the same thing. */
function writtenOnce(): (identity: object, value?: object) => string {
  let last: object | null = null;
  let text = '';
  return (identity, value = identity) => {
    if (identity !== last) text = JSON.stringify(value);
    last = identity;
    return text;
  };
}

const [commonText, playsText, playersText] = [writtenOnce(), writtenOnce(), writtenOnce()];

/** An object that has at least one field, without its opening brace. */
function fieldsOf(value: object): string {
  return JSON.stringify(value).slice(1);
}

function snapshotText(snapshot: Snapshot): string {
  const { view, players } = snapshot;
  const viewText = `{"plays":${playsText(view.plays)},${fieldsOf({ ...view, plays: undefined })}`;
  const rest = fieldsOf({ ...snapshot, view: undefined, players: undefined });
  return `{"view":${viewText},"players":${playersText(players)},${rest}`;
}

/** The views of one moment share their `seats`, and differ only in the fields named here. */
export function tableMessage(view: TableView): string {
  const { seat, playsForced, snapshot, seats } = view;
  const common = { ...view, seat: undefined, playsForced: undefined, snapshot: undefined };
  const own = `"seat":${seat},"playsForced":${playsForced}`;
  const match = snapshot ? snapshotText(snapshot) : 'null';
  const rest = commonText(seats, common).slice(1);
  return `{"type":"table","table":{${own},"snapshot":${match},${rest}}`;
}
