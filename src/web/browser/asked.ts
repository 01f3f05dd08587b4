/** What the page's address said when it was loaded. */
export const asked = new URLSearchParams(location.search);

export const askedNumber = (name: string) =>
  /^[1-9]\d{0,5}$/.test(asked.get(name) ?? '') ? Number(asked.get(name)) : undefined;
