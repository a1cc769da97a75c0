/** An element of index.html. */
export const element = <T extends HTMLElement = HTMLElement>(id: string) => document.getElementById(id) as T;
