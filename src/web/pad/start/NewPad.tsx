import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { cleanName } from '../../../club/names.ts';
import type { Ruleset } from '../../../club/pad/scoring.ts';
import { unseated } from '../../../club/pad/seating.ts';
import { defaultRules } from '../../../engine/options.ts';
import { allSeats } from '../../../engine/seats.ts';
import { GAMES, type GameId } from '../../../games/list.ts';
import { isEditable, knownClubs } from '../../club/known-clubs.ts';
import type { HouseRules } from '../../settings/settings.ts';
import { GameChoice } from '../../setup/choices.tsx';
import { HouseRuleFields, isStandard } from '../../setup/HouseRuleFields.tsx';
import { useText } from '../../text/useText.ts';
import { Segments } from '../../ui/fields.tsx';
import { focusInvalid } from '../../ui/focus-invalid.ts';
import { useObserved } from '../../ui/observable.ts';
import { currentClub } from '../outbox.ts';
import { createPad, drawLots, lastPads, latestFirst, padPath } from '../pads.ts';
import { usePadText } from '../text/usePadText.ts';
import { Seating } from './Seating.tsx';

const BY_LOT = -1;

interface Form {
  readonly names: readonly string[];
  readonly rules: HouseRules;
  readonly dealer: number;
}

/** As last time, unless the pad is opened from a club where those players are strangers. */
function firstForm(game: GameId, club: string | null): Form {
  const last = lastPads.read(game)?.value;
  const members = (club && currentClub(club)?.players) || [];
  const fits = last && (!club || last.club === club || !unseated(last.players, members).length);
  if (fits) return { names: last.players, rules: last.rules, dealer: BY_LOT };
  const names = allSeats(GAMES[game].seats).map(() => '');
  return { names, rules: { ...defaultRules<object>(GAMES[game].options) }, dealer: BY_LOT };
}

export function NewPad({ club }: { readonly club: string | null }): ReactNode {
  const text = usePadText().start;
  const { setup } = useText();
  const [, navigate] = useLocation();
  const recent = latestFirst(lastPads).map(({ pad }) => pad);
  const [game, setGame] = useState<GameId>(recent[0]?.game ?? 'hearts');
  const [forms, setForms] = useState<Partial<Record<GameId, Form>>>({});
  const [tried, setTried] = useState(false);
  const form = forms[game] ?? firstForm(game, club);
  const change = (part: Partial<Form>): void =>
    setForms({ ...forms, [game]: { ...form, ...part } });

  const editable = useObserved(knownClubs).filter(isEditable);
  const sources = [club ? currentClub(club) : undefined, ...recent, ...editable];
  const known = sources.flatMap((source) => source?.players ?? []);
  const players = form.names.map(cleanName);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    flushSync(() => setTried(true));
    if (focusInvalid(event.currentTarget)) return;
    const firstDealer = form.dealer === BY_LOT ? drawLots(players.length) : form.dealer;
    // The fields offer the game's own options, and only their allowed values.
    const ruleset = { game, rules: form.rules } as unknown as Ruleset;
    navigate(padPath(createPad({ ...ruleset, players, firstDealer, club })));
  }

  return (
    <form className="panel stack new-pad" onSubmit={submit}>
      <h2>{text.title}</h2>
      <GameChoice value={game} onChange={setGame} />
      <Seating
        names={form.names}
        known={known}
        tried={tried}
        onChange={(names) => change({ names })}
      />
      {game === 'sproyte' && (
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
          {setup.houseRules}: {isStandard(GAMES[game], form.rules) ? text.standard : text.changed}
        </summary>
        <div className="stack">
          <HouseRuleFields
            game={GAMES[game]}
            rules={form.rules}
            onChange={(rules) => change({ rules })}
          />
        </div>
      </details>
      <div className={players.includes('') ? 'stack' : 'thumb-bar stack'}>
        <button type="submit" className="button primary large">
          {setup.start}
        </button>
      </div>
    </form>
  );
}
