/** Leads the reader to the first field that is wrong, even a folded one. False if there is none. */
export function focusInvalid(within: Element | null): boolean {
  const invalid = within?.querySelector<HTMLElement>('[aria-invalid="true"]');
  invalid?.closest('details')?.setAttribute('open', '');
  invalid?.focus();
  return Boolean(invalid);
}
