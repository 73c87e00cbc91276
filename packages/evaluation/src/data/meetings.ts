import { readdir } from "node:fs/promises";
import { readTextFile } from "@ontopic/core";
import type { DataFolder } from "./data-folder.js";

export interface Turn {
  speaker: string;
  text: string;
}

export interface Meeting {
  id: string;
  /** As transcribed, with marks such as `{vocalsound}`. */
  turns: Turn[];
  /** The agenda, and the turns given to each item, from `first` up to `end`. Some turns have no item, and a few have two. */
  items: { topic: string; spans: { first: number; end: number }[] }[];
}

interface Stored {
  topic_list: { topic: string; relevant_text_span: [string, string][] }[];
  meeting_transcripts: { speaker: string; content: string }[];
}

/** QMSum's training meetings (academic, parliamentary and product design) are for fitting, and `val` for testing. */
export async function readMeetings(data: DataFolder, part: "fitting" | "testing"): Promise<Meeting[]> {
  const products = (await readdir(data.path("meetings", "train-product")))
    .sort()
    .map((name) => `train-product/${name}`);
  const names = part === "testing" ? ["val.jsonl"] : ["train-academic.jsonl", "train-committee.jsonl", ...products];
  const meetings: Meeting[] = [];
  for (const name of names) {
    const text = await readTextFile(data.path("meetings", name));
    for (const [row, json] of (name.endsWith(".jsonl") ? text.trim().split("\n") : [text]).entries()) {
      const stored: Stored = JSON.parse(json);
      meetings.push({
        id: `${name}:${row + 1}`,
        turns: stored.meeting_transcripts.map(({ speaker, content }) => ({ speaker, text: content })),
        items: stored.topic_list.map(({ topic, relevant_text_span: spans }) => ({
          topic,
          spans: spans.map(([first, last]) => ({ first: Number(first), end: Number(last) + 1 })),
        })),
      });
    }
  }
  return meetings;
}

/** What was said, without the transcriber's marks. It may be empty. */
export const spoken = (text: string): string => text.replace(/\{\w+\} ?/g, "").trim();
