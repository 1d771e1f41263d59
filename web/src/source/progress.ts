// What the player has won, and the games that this tab has under way.

import type { Trip } from "../library/requests";
import { recall, remember } from "./storage";

export type Win = "won" | "best";

export interface Move extends Trip {
  /** It was made by "Show me", so a win with it is not the player's. */
  isShown?: boolean;
}

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const GAME = "alcuin.1.game.";

/** What wins at a level are kept under. A built-in puzzle's are under its name. */
export const levelName = (level: number): string => `level.${level}`;
export const winOf = (name: string): Win | null => recall(`won.${name}`) as Win | null;

export function recordWin(name: string, win: Win): void {
  if (winOf(name) !== "best") remember(`won.${name}`, win);
}

export function recallGame(text: string): Move[] {
  try {
    return JSON.parse(sessionStorage.getItem(GAME + text) ?? "[]");
  } catch {
    return [];
  }
}

export function rememberGame(text: string, moves: Move[]): void {
  try {
    if (moves.length > 0) sessionStorage.setItem(GAME + text, JSON.stringify(moves));
    else sessionStorage.removeItem(GAME + text);
  } catch {
    // Storage is full or switched off, and the game goes on without it.
  }
}
