import { type FileFault, LARGEST_FILE_MB, type MatchFault } from '../faults.ts';
import type { HistoryText } from './en.ts';

type Phrases = HistoryText['faults'];

/** The details in brackets are the engine's own, which name the file's English fields. */
function describeMatch(fault: MatchFault, text: Phrases): string {
  switch (fault.code) {
    case 'bad-field':
      return `(${fault.detail})`;
    case 'bad-deal':
      return `${text['bad-deal'](fault.deal)} (${fault.refusal.message})`;
    case 'foreign-deal':
      return text['foreign-deal'](fault.deal);
    case 'wrong-length':
      return text['wrong-length'];
  }
}

export function describeFault(fault: FileFault, text: Phrases): string {
  if ('match' in fault) return `${text.damaged(fault.match)} ${describeMatch(fault, text)}`;
  return fault.code === 'too-large' ? text['too-large'](LARGEST_FILE_MB) : text[fault.code];
}
