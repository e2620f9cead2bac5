// What the build says of this site.

/**
 * @typedef {object} Site
 * @property {string} version of warcards
 * @property {string} app the folder of this version
 * @property {string[]} languages
 * @property {object} lock
 * @property {Record<string, {file: string, size: number}>} parts Python and our code, compressed
 */

/** @type {Site} */
export const SITE = JSON.parse(document.getElementById("site")?.textContent ?? "");
export const APP = SITE.app;
export const HOME = new URL(".", document.baseURI);
/** The name of this copy's database, cache and lock. A host may serve several under its paths. */
export const NAME = `warcards ${HOME.pathname}`;
/** What links to this app begin with. */
export const ADDRESS = HOME.href.replace(/\/$/, "");
