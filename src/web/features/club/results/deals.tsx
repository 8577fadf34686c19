import { Fragment, type ReactNode } from 'react';
import { at } from '../../../../cards/at.ts';
import type { MatchResult } from '../../../../club/result.ts';
import type { DealLine } from '../../../../games/common/description.ts';
import { GAMES, type GameId } from '../../../../games/list.ts';
import type { Translated } from '../../../../words/language.ts';
import { DataTable } from '../../../ui/DataTable.tsx';
import { signed } from '../../../ui/text/figures.ts';
import { useCatalogue, useLanguage, useText } from '../../../ui/text/useText.ts';
import { type ResultForm, withDealPoints } from './draft.ts';

const en = {
  moon: 'Shot the moon',
  tricks: (count: number) => `${count}\u00a0${count === 1 ? 'trick' : 'tricks'}`,
};

const TEXT: Translated<typeof en> = {
  en,
  da: { moon: 'Skød månen', tricks: (count) => `${count}\u00a0stik` },
  nb: { moon: 'Skjøt månen', tricks: (count) => `${count}\u00a0stikk` },
};

interface HeadProps {
  readonly game: GameId;
  readonly index: number;
  readonly mode: string | undefined;
}

function DealHead({ game, index, mode }: HeadProps): ReactNode {
  const { modes = {} } = GAMES[game].words[useLanguage()];
  // A file may bring a mode that the game does not know, which is shown as it was written.
  const title = mode && Object.hasOwn(modes, mode) ? modes[mode] : mode;
  return (
    <>
      {index + 1}
      {title && <small> {title}</small>}
    </>
  );
}

interface FeatsProps {
  readonly deal: Pick<DealLine, 'moon' | 'tricks' | 'out'>;
  readonly seat: number;
}

/** What a deal tells of one player beside the points. */
function Feats({ deal, seat }: FeatsProps): ReactNode {
  const text = useCatalogue(TEXT);
  const tricks = deal.out === seat ? undefined : deal.tricks?.[seat];
  return (
    <>
      {tricks !== undefined && <small> {text.tricks(tricks)}</small>}
      {deal.moon === seat && <small> {text.moon}</small>}
    </>
  );
}

export function DealTable({ result }: { readonly result: MatchResult }): ReactNode {
  const text = useText().table;
  const { game, players = [], deals = [], totals = [] } = result;
  const rows = deals.map((deal, index) => [
    <DealHead key="head" game={game} index={index} mode={deal.mode} />,
    ...players.map((name, seat) => (
      <Fragment key={name}>
        {signed(at(deal.points, seat))}
        <Feats deal={deal} seat={seat} />
      </Fragment>
    )),
  ]);
  return (
    <DataTable
      label={text.scoreSheet}
      head={[text.dealColumn, ...players]}
      rows={[...rows, [text.total, ...totals.map(signed)]]}
      atFirst={Number.POSITIVE_INFINITY}
    />
  );
}

interface Props {
  readonly draft: ResultForm;
  onChange(draft: ResultForm): void;
}

/** The points of each deal. The totals and the winner follow from them. */
export function DealFields({ draft, onChange }: Props): ReactNode {
  const { table, common } = useText();
  const { seats, deals = [] } = draft;
  const rows = deals.map(({ stored, typed }, deal) => [
    <DealHead key="head" game={draft.game} index={deal} mode={stored.mode} />,
    ...seats.map(({ name }, seat) => (
      <Fragment key={name}>
        <input
          type="number"
          aria-label={`${common.deal(deal + 1)}: ${name}`}
          value={typed[seat]}
          onChange={(event) => onChange(withDealPoints(draft, deal, seat, event.target.value))}
        />
        {/* A moon and tricks hold only for the points that they gave. */}
        {typed.join() === stored.points.join() && <Feats deal={stored} seat={seat} />}
      </Fragment>
    )),
  ]);
  return (
    <DataTable
      withFields
      label={table.scoreSheet}
      head={[table.dealColumn, ...seats.map(({ name }) => name)]}
      rows={[...rows, [table.total, ...seats.map(({ points }) => points)]]}
      atFirst={Number.POSITIVE_INFINITY}
    />
  );
}
