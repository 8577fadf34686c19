/** Given to `navigate` where "back" is known to lead to the screen that is being left. */
export const LEADS_BACK = { state: { leadsBack: true } };

export function leadsBack(): boolean {
  return history.state?.leadsBack === true;
}
