// What the server sends (bot/miniapp/view.py), and what a game's module gives the table.

import type { Motion } from "./motion.js";
import type { SeatTile } from "./seats.js";

/** A legal move, and the cards that make it, each as "zone:face". */
export interface Choice<Gives = unknown> {
  move: object;
  cards: string[];
  verb: string;
  label: string;
  gives: Gives;
}

/** The table after one entry of the log. */
export interface Step<Board = unknown, Happening = unknown> {
  number: number;
  board: Board;
  to_move: number | null;
  happenings: Happening[];
  said: string[];
}

export interface Player {
  name: string;
  computer: boolean;
  away: boolean;
}

export interface Result {
  headline: string;
  won: boolean;
  rows: { seat: number; place: number; score: string; detail: string }[];
  notes: string[];
}

export type Action =
  "hint" | "undo" | "pause" | "resume" | "back" | "uncover" | "rematch" | "begin";

/** A table in the list of my tables. */
export interface Listed {
  id: number;
  game: string | null;
  title: string;
  place: string;
  status: string;
  /** The turn is this person's, or that of a guest on their device. */
  awaited: boolean;
}

export interface View extends Listed {
  language: string;
  turn: string;
  number: number;
  /** The person has no seat, and sees what the group does. */
  watching: boolean;
  /** Sent back with an Undo, so that one sent twice takes back one move. */
  acts: number;
  players: Player[];
  /** The seat at the near side of the table. */
  home: number;
  to_move: number | null;
  board: unknown;
  choices: Choice[];
  /** The index of the choice that a hint or a lesson points to. */
  pointed: number | null;
  prompt: string;
  advice: string;
  /** What the chat says of this person's seat, and of a pause. */
  notes: string;
  /** By zone: why a card there is in no move. */
  why_not: Record<string, string>;
  clock: { left: number; seconds: number } | null;
  actions: Action[];
  /** What to ask before each action that would cost something. The server insists on a yes. */
  questions: Partial<Record<Action, { text: string; yes: string }>>;
  result: Result | null;
  steps?: Step[];
}

/** A watcher's has a name in place of a seat. */
export interface Reaction {
  seat: number | null;
  name?: string;
  sign: string;
}

export interface Stage {
  seats: SeatTile[];
  home: number;
  motion: Motion;
  /** Shows a moment that matters, over the table. */
  showBanner(text: string, art: string): void;
}

export interface GameBoard<Board = unknown, Happening = unknown, Gives = unknown> {
  /** Its only buttons are the cards that can be touched. */
  node: HTMLElement;
  draw(board: Board): void;
  /** Draws the step's board, and shows how it came about. */
  play(step: Step<Board, Happening>): Promise<void>;
  /** What a move gives, in signs, for the big button. */
  signs(gives: Gives): (Node | string)[];
  /** Whether a first tap on this card lifts all like it. */
  liftsAll?(card: string): boolean;
}

export interface GameModule {
  /** The pictures to load before the table is shown. */
  ART: string[];
  default: new (stage: Stage) => GameBoard;
}

declare global {
  interface Window {
    TelegramWebviewProxy?: { postEvent(type: string, data: string): void };
    Telegram?: { WebView: { receiveEvent(type: string, data: unknown): void } };
    TelegramGameProxy?: { receiveEvent(type: string, data: unknown): void };
    TelegramGameProxy_receiveEvent?: (type: string, data: unknown) => void;
  }
}
