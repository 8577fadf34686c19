import { CalendarDays, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { GAMES } from '../../../games/list.ts';
import { PACES, type Pace } from '../../../online/protocol.ts';
import { webGame } from '../../games/list.ts';
import type { HouseRules } from '../../platform/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Segments } from '../../ui/fields.tsx';
import { Notice } from '../../ui/messages.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useLanguage } from '../../ui/text/useText.ts';
import { asHost, type SeenTable } from './data/hosting.ts';
import { useOnlineText } from './text/useOnlineText.ts';

/** What one agrees to by sitting down. */
export function PaceNote({ pace }: { readonly pace: Pace }): ReactNode {
  const text = useOnlineText().pace;
  return (
    <p className="pace-note">
      {pace === 'slow' ? <CalendarDays /> : <Clock />}
      <span>
        <strong>{text.names[pace]}.</strong> {text.about[pace]}
      </span>
    </p>
  );
}

interface Props {
  readonly table: SeenTable;
}

function ShortMatch({ table }: Props): ReactNode {
  const { pace: text, failures } = useOnlineText();
  const { complaint, send } = useRequest(failures);
  const { game } = table.view;
  const language = useLanguage();
  const present: HouseRules = { ...table.view.rules };
  const short = Object.entries(GAMES[game].shortMatch ?? {});
  const rules = { ...present, ...Object.fromEntries(short) };
  const isLong = short.some(([name, most]) => Number(present[name]) > Number(most));
  const goal = webGame(game).goal(table.view.rules, language);

  if (short.length === 0) return null;
  const button = (
    <Button onClick={() => send(() => asHost(table, 'terms', { rules }))}>{text.shorten}</Button>
  );
  return (
    <>
      <Notice action={isLong && button}>{isLong ? text.isLong : `${text.isShort} ${goal}`}</Notice>
      {complaint}
    </>
  );
}

export function PaceChoice({ table }: Props): ReactNode {
  const { pace: text, failures } = useOnlineText();
  const { complaint, send } = useRequest(failures);
  const { pace } = table.view;
  return (
    <section className="panel stack tight">
      <Segments
        label={text.question}
        hint={text.about[pace]}
        values={PACES}
        value={pace}
        nameOf={(each) => text.names[each]}
        onChange={(chosen) => send(() => asHost(table, 'terms', { pace: chosen }))}
      />
      {complaint}
      {pace === 'slow' && <ShortMatch table={table} />}
    </section>
  );
}
