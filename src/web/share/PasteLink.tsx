import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { TextField } from '../ui/fields.tsx';
import { checkLink, type LinkProblem } from './link/envelope.ts';
import { useShareText } from './text/useShareText.ts';

/** Opens a link of either kind here, whichever address it was made at. */
export function PasteLink(): ReactNode {
  const text = useShareText();
  const [, navigate] = useLocation();
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState<LinkProblem | null>(null);

  function open(event: SyntheticEvent): void {
    event.preventDefault();
    const checked = checkLink(pasted);
    if ('problem' in checked) setProblem(checked.problem);
    else navigate(checked.value.path);
  }

  return (
    <form className="panel stack tight" onSubmit={open}>
      <TextField
        label={text.paste.label}
        value={pasted}
        error={problem && text.linkProblems[problem]}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => {
          setPasted(event.target.value);
          setProblem(null);
        }}
      />
      <p>
        <button type="submit" className="button">
          {text.paste.open}
        </button>
      </p>
    </form>
  );
}
