// Where the page is: on its own server, or alone on a static host, where its address goes after the "#".
export const SITE = JSON.parse(document.getElementById("site")?.textContent ?? "null");

/** @param {string} path As the page knows it, such as /game/3 */
export const href = (path) => (SITE ? `#${path}` : path);

export const wholeAddress = (path) => new URL(href(path), location.href).href;

/** The path and query that a location or a link stands for. @param {{href: string, hash: string}} [place] */
export const within = (place = location) => new URL(SITE ? `/${place.hash.replace(/^#\/*/, "")}` : place.href, location.href);

/** A name under which to keep something in this browser. Several sites on one host share its storage. */
export const deviceKey = (name) => (SITE ? `${name} ${location.pathname}` : name);
