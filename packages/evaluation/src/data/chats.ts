import { readTextFile } from "@ontopic/core";
import type { DataFolder } from "./data-folder.js";
import type { Turn } from "./meetings.js";

export interface Chat {
  id: string;
  /** Two people take turns, in lower case. */
  turns: Turn[];
  /** The turns that shift the topic. */
  shifts: number[];
}

/** TIAGE's `train` is for fitting, and its `dev` for testing. */
export async function readChats(data: DataFolder, part: "fitting" | "testing"): Promise<Chat[]> {
  const name = part === "fitting" ? "train" : "dev";
  const stored: Record<string, [string, string][]> = JSON.parse(await readTextFile(data.path("chats", `${name}.json`)));
  return Object.entries(stored).map(([id, turns]) => ({
    id: `${name}:${id}`,
    turns: turns.map(([text], turn) => ({ speaker: turn % 2 ? "B" : "A", text })),
    shifts: turns.flatMap(([, mark], turn) => (mark === "1" ? turn : [])),
  }));
}
