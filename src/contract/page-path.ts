/** The one parameter that a page's path may have. */
export const pageParameter = /:\w+/;

/** The address of a page, with its parameter filled in. */
export const pathTo = (path: string, id: string) => path.replace(pageParameter, encodeURIComponent(id));
