import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { PAD_GAMES, padRulesOf, type Ruleset } from '../../../club/pad/deal.ts';
import { nameFaults, unseated } from '../../../club/pad/seating.ts';
import { LIMITS } from '../../../club/result.ts';
import { defaultRules } from '../../../engine/options.ts';
import { allSeats } from '../../../engine/seats.ts';
import { DEFAULT_GAME, GAMES, type GameId } from '../../../games/list.ts';
import { cleanName, nameKey } from '../../../input/names.ts';
import { padUiOf } from '../../games/pads.ts';
import { padPath } from '../../platform/addresses.ts';
import type { HouseRules } from '../../platform/settings.ts';
import { HouseRuleFields } from '../../table/HouseRuleFields.tsx';
import { isStandard } from '../../table/house-rules.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { focusInvalid, Segments, TextField } from '../../ui/fields.tsx';
import { GameChoice } from '../../ui/forms/choices.tsx';
import { useCatalogue, useText } from '../../ui/text/useText.ts';
import { isEditable, knownClubs } from '../club/data/known-clubs.ts';
import { createPad, drawLots } from './actions.ts';
import { lineUpOf } from './line-up.ts';
import { currentClub } from './outbox.ts';
import { lastPads, latestFirst } from './pads.ts';
import { usePadText } from './text.ts';

const MOST_OFFERED = 12;

interface Props {
  readonly names: readonly string[];
  readonly known: readonly string[];
  /** True once the players have tried to start, which is when an empty seat becomes a fault. */
  readonly tried: boolean;
  onChange(names: readonly string[]): void;
}

function Seating({ names, known, tried, onChange }: Props): ReactNode {
  const text = usePadText().start;
  const faults = nameFaults(names).map((fault) => (fault === 'empty' && !tried ? null : fault));
  const free = names.findIndex((name) => cleanName(name) === '');
  const offered = unseated(known, []).slice(0, MOST_OFFERED);
  const seatOf = (name: string): number => names.map(nameKey).indexOf(nameKey(name));
  // Once shown the names stay, so that nothing moves under a finger as the seats fill.
  const [offering, setOffering] = useState(false);
  if (free >= 0 && !offering) setOffering(true);

  function toggle(name: string): void {
    if (seatOf(name) >= 0) onChange(names.with(seatOf(name), ''));
    else if (free >= 0) onChange(names.with(free, name));
  }

  return (
    <fieldset className="field">
      <legend>{text.players}</legend>
      {offering && offered.length > 0 && (
        <div className="row offered-names">
          <p className="quiet">{text.offered}</p>
          {offered.map((name) => (
            <Button
              key={name}
              aria-pressed={seatOf(name) >= 0}
              aria-disabled={free < 0 && seatOf(name) < 0}
              onClick={() => toggle(name)}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      {allSeats(names.length).map((place) => (
        <div key={place} className="seat-field">
          <TextField
            label={text.player(place + 1)}
            value={names[place]}
            maxLength={LIMITS.nameLength}
            autoComplete="off"
            autoCapitalize="words"
            error={faults[place] && text.faults[faults[place]]}
            onChange={({ target }) => onChange(names.with(place, target.value))}
          />
          <IconButton
            icon={X}
            label={text.clear(place + 1)}
            onClick={() => onChange(names.with(place, ''))}
          />
        </div>
      ))}
    </fieldset>
  );
}

const BY_LOT = -1;

interface PadForm {
  readonly names: readonly string[];
  readonly rules: HouseRules;
  readonly dealer: number;
}

/** As last time, unless the pad is opened from a club where those players are strangers. */
function firstForm(game: GameId, club: string | null): PadForm {
  const last = lastPads.read(game)?.value;
  const members = (club && currentClub(club)?.players) || [];
  const lineUp = last ? lineUpOf(last, club) : [];
  const fits = last && (!club || last.club === club || !unseated(lineUp, members).length);
  if (fits) return { names: lineUp, rules: last.rules, dealer: BY_LOT };
  const names = allSeats(GAMES[game].seats).map(() => '');
  return { names, rules: { ...defaultRules<object>(GAMES[game].options) }, dealer: BY_LOT };
}

export function NewPad({ club }: { readonly club: string | null }): ReactNode {
  const text = usePadText().start;
  const { setup } = useText();
  const [, navigate] = useLocation();
  const recent = latestFirst(lastPads).map(({ pad }) => pad);
  const [game, setGame] = useState<GameId>(recent[0]?.game ?? DEFAULT_GAME);
  const [forms, setForms] = useState<Partial<Record<GameId, PadForm>>>({});
  const [tried, setTried] = useState(false);
  const form = forms[game] ?? firstForm(game, club);
  const change = (part: Partial<PadForm>): void =>
    setForms({ ...forms, [game]: { ...form, ...part } });

  const editable = useStore(knownClubs).filter(isEditable);
  const known = [
    ...((club && currentClub(club)?.players) || []),
    ...recent.flatMap((pad) => lineUpOf(pad)),
    ...editable.flatMap((each) => each.players),
  ];
  const players = form.names.map(cleanName);
  const otherTable = useCatalogue(padUiOf(game).text).otherTables[players.length];

  /** With fewer seats, the empty ones go first. */
  function resize(count: number): void {
    const named = count < players.length ? form.names.filter(cleanName) : form.names;
    change({ names: allSeats(count).map((place) => named[place] ?? ''), dealer: BY_LOT });
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    flushSync(() => setTried(true));
    if (focusInvalid(event.currentTarget)) return;
    const firstDealer = form.dealer === BY_LOT ? drawLots(players.length) : form.dealer;
    // The fields offer the game's own options, and only their allowed values.
    const ruleset = { game, rules: form.rules } as unknown as Ruleset;
    navigate(padPath(createPad({ ...ruleset, players, memberIds: {}, firstDealer, club })));
  }

  return (
    <form className="panel stack new-pad" onSubmit={submit}>
      <h2>{text.title}</h2>
      <GameChoice among={PAD_GAMES} value={game} onChange={setGame} />
      <Segments
        label={text.count}
        values={padRulesOf(game).players}
        value={players.length}
        hint={otherTable}
        nameOf={String}
        onChange={resize}
      />
      <Seating
        names={form.names}
        known={known}
        tried={tried}
        onChange={(names) => change({ names })}
      />
      {padRulesOf(game).hasDealer && (
        <Segments
          label={text.firstDealer}
          values={[BY_LOT, ...allSeats(players.length)]}
          value={form.dealer}
          nameOf={(seat) =>
            seat === BY_LOT ? text.drawLots : players[seat] || text.player(seat + 1)
          }
          onChange={(dealer) => change({ dealer })}
        />
      )}
      <details key={game}>
        <summary>
          {setup.houseRules}: {isStandard(game, form.rules) ? text.standard : text.changed}
        </summary>
        <div className="stack">
          <HouseRuleFields game={game} rules={form.rules} onChange={(rules) => change({ rules })} />
        </div>
      </details>
      <div className={players.includes('') ? 'stack' : 'thumb-bar stack'}>
        <Button type="submit" kind="primary large">
          {setup.start}
        </Button>
      </div>
    </form>
  );
}
