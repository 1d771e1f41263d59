// The words of the page's own controls. Every sentence about a puzzle comes from the library.

import type { Lang } from "../library/requests";
import { en } from "./en";
import { zh } from "./zh";

export type Words = typeof en;
export const WORDS: Record<Lang, Words> = { en, zh };
