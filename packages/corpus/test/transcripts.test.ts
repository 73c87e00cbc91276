import { describe, expect, test } from "vitest";
import { faultsOf, outline, spoken, structured } from "./outline.ts";

const SAID = ["The judge sat.", "The jury rose.", "We heard a witness.", "It was late.", "All left.", "So did I."];
const name = (i) => ["Alice Moore", "José de la Cruz"][i % 2];
const written = (turn) => SAID.map((said, i) => turn(said, name(i), i)).join("");

describe("a transcript is its speech, in turns", () => {
  test.each([
    ["an interview", (said, who) => `${who}: ${said}\n`, false],
    ["Hansard", (said, who) => `${who} (Leeds West) (Lab): ${said}\n\n`, false],
    ["Hansard's pages", (said, who) => `${who}\n(Leeds West) (Lab)\n${said}\n\n`, false],
    ["a recorder", (said, who, i) => `[00:01:0${i}] ${who}: ${said}\n`, true],
    ["Otter and Teams", (said, who, i) => `${who}  1:0${i}\r\n${said}\r\n\r\n`, true],
    ["Rev", (said, who, i) => `${who} (01:0${i}):\n${said}\n\n`, true],
    ["Slack", (said, who, i) => `${who}\n  1:0${i} PM\n${said}\n`, true],
    ["Zoom's captions", (said, who, i) => `[${who}] 00:01:0${i}\n${said}\n\n`, true],
    ["Zoom's chat", (said, who, i) => `00:01:0${i} From ${who} to Everyone:\n\t${said}\n`, true],
    ["Zoom's WebVTT", (said, who, i) => `${i + 1}\n00:01:0${i}.000 --> 00:01:0${i + 1}.000\n${who}: ${said}\n\n`, true],
    ["old Teams", (said, who, i) => `0:1:${i}.0 --> 0:1:${i + 1}.0\n${who}\n${said}\n`, true],
    [
      "Teams' WebVTT",
      (said, who, i) =>
        `${i ? "" : "WEBVTT\n\nNOTE made up\n\n"}a-f/${i}\n01:0${i}.000 --> 01:0${i + 1}.000\n<v ${who}>${said}</v>\n\n`,
      true,
    ],
  ])("from %s", async (_, turn, timed) => {
    const found = await structured(written(turn));
    expect(faultsOf(found)).toEqual([]);
    expect(spoken(found)).toBe(SAID.join(" | "));
    expect(found.layout.map(({ kind, speaker }) => [kind, speaker])).toEqual(SAID.map((_, i) => ["turn", name(i)]));
    expect([found.layout[1].startTime, found.layout[1].endTime]).toEqual(timed ? [61, 62] : [undefined, undefined]);
  });

  test.each([
    ["a court", "text", (said, _, i) => `${i + 1}   ${["Q. ", "A. ", "THE COURT: "][i % 3]} ${said}\n\n`],
    ["a cell without line breaks", "text", (said, _, i) => `${i % 2 ? "Ann Lee" : "Bo"}: ${said} `],
    [
      "a record with sounds",
      "text",
      (said, who) => `${who.replace(" ", "\u00a0")} (Chair (Lib.)): [laughs] ${said} (Applause.)\n`,
    ],
    ["Congress", "text", (said, _, i) => `  ${i % 2 ? "Mr. SMITH of Texas" : "The SPEAKER pro tempore"}. ${said}\n`],
    ["Markdown", "markdown", (said, who) => `**${who}**: ${said}\n`],
    ["a page", "html", (said, who) => `<p><strong>${who}:</strong> ${said}</p>`],
  ])("from %s", async (_, format, turn) => {
    const found = await structured(written(turn), format);
    expect([spoken(found), faultsOf(found)]).toEqual([SAID.join(" | "), []]);
    expect(found.layout.map(({ kind }) => kind)).toEqual(SAID.map(() => "turn"));
  });
});

test.each([
  ["a glossary", "Judge: one who rules.\nJury: those who decide.\nWitness: one who saw.\nLawyer: one who argues."],
  ["a manual", "Note: save first.\nWarning: it is hot.\nNote: wait.\nWarning: it is sharp."],
  ["recurring headings", written((said, _, i) => `Chapter ${i}\n\nSee Also\n\n${said}\n\n`)],
])("%s is no transcript", async (_, text) => {
  const { prose, layout } = await structured(text);
  expect(prose.match(/\w+/g)).toEqual(text.match(/\w+/g));
  expect(layout.filter(({ kind }) => kind === "turn")).toEqual([]);
});

describe("a sentence runs on across the cues", () => {
  test.each([
    [
      "of SRT",
      "1\r\n00:00:01,500 --> 00:00:03,000\r\n{\\an8}<i>The judge</i>\r\nsent\r\n\r\n2\r\n00:00:03,000 --> 00:00:04,000\r\n[Music] 12 home.\r\n",
    ],
    ["of SBV", "0:00:01.500,0:00:03.000\nThe judge sent\n\n0:00:03.000,0:00:04.000\n12 home."],
    ["of Whisper", "[00:01.500 --> 00:03.000]  The judge sent\n[00:03.000 --> 00:04.000]  12 home."],
    ["copied from YouTube", "0:01.5\nThe judge sent\n0:03\n3 seconds\n12 home."],
    [
      "that roll",
      `WEBVTT\nKind: captions\n\n00:01.500 --> 00:03.000 align:start\n \nThe<00:02.000><c> judge</c><c> sent</c>\n
00:03.000 --> 00:03.010\nThe judge sent\n \n\n00:03.010 --> 00:04.000\nThe judge sent\n12<c> home.</c>\n`,
    ],
  ])("%s", async (_, text) => {
    const found = await structured(text);
    expect([spoken(found), faultsOf(found)]).toEqual(["The judge sent 12 home.", []]);
    expect(found.prose).not.toMatch(/\n\s*\n/);
    expect(found.layout[0]).toMatchObject({ kind: "turn", startTime: 1.5, endTime: 3 });
  });

  test("and each cue takes in its number and its times", async () => {
    const cues = ["1\n00:00:01,000 --> 00:00:02,000\nNo.", "2\n00:00:02,000 --> 00:00:03,000\n- Yes.\n- No."];
    const found = await structured(cues.join("\n\n"));
    expect([outline(found), spoken(found)]).toEqual([cues.map((cue) => `turn ${cue}`), "No. | Yes. | No."]);
  });
});

describe.each([
  "Tom Baker | Acme Bank",
  "Tom Baker - Acme Bank",
  "Tom Baker’s iPhone",
  "tom baker",
  "iPhone (2)",
  "tom.baker@acme.example",
  "+1 415 555 0100",
  "~ Tom 🌻",
])("%s is a speaker", (tom) => {
  test.each([
    ["WebVTT", (said, who, i) => `${i + 1}\n00:01:0${i}.000 --> 00:01:0${i + 1}.000\n${who}: ${said}\n\n`],
    ["an interview", (said, who) => `${who}: ${said}\n`],
    ["Zoom's captions", (said, who, i) => `[${who}] 10:01:0${i}\n${said}\n\n`],
    ["Zoom's chat", (said, who, i) => `2024-03-01 10:01:0${i} From ${who} to Everyone:\n\t${said}\n`],
    ["Otter", (said, who, i) => `${who}  1:0${i}\n${said}\n\n`],
    ["WhatsApp", (said, who, i) => `1/3/24, 10:0${i}\u202fAM - ${who}: ${said}${i ? "" : " <Media omitted>"}\n`],
    ["WhatsApp on an iPhone", (said, who, i) => `${i ? "" : "\u200e"}[01/03/2024, 10:01:0${i}] ${who}: ${said}\n`],
  ])("in %s, whether he speaks often or once", async (_, turn) => {
    for (const isHis of [(i) => i % 2 === 1, (i) => i === 3]) {
      const found = await structured(written((said, _, i) => turn(said, isHis(i) ? tom : "Alice Moore", i)));
      expect([spoken(found).replaceAll(" | ", " "), faultsOf(found)]).toEqual([SAID.join(" "), []]);
    }
  });
});

test.each([
  ["subtitles", (line, i) => `${i + 1}\n00:01:0${i},000 --> 00:01:0${i + 1},000\n${line}\n\n`],
  ["a timed transcript", (line, i) => `1:0${i} ${line}\n`],
])("a clause before a colon in %s stays speech", async (_, cue) => {
  const lines = [
    "and he said: go home.",
    "The jury rose.",
    "and he said: sit.",
    "only one rule: be brief.",
    "All left.",
  ];
  expect(spoken(await structured(lines.map(cue).join("")))).toBe(lines.join(" "));
});

test.each(["Yeah .", "Okay.", "Mm-hmm", "Remote control ."])("the reply %j is no heading", async (reply) => {
  const { layout } = await structured(`${reply}\n\n${SAID.join(" ")} ${SAID.join(" ")}`);
  expect(layout.map(({ kind }) => kind)).toEqual(["paragraph", "paragraph"]);
});
