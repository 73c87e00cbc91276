import { expect, test } from "vitest";
import { faultsOf, spoken, structured } from "./outline.ts";

const PARAGRAPHS = [
  "Mix the flour, the yeast and the salt in a large bowl, and add warm water until the dough holds together and no longer sticks to the sides.",
  "Knead the dough on a floured table until it is smooth, then cover it with a cloth and let it rise in a warm place for about an hour.",
  "Shape the loaf, cut its top with a sharp knife, and bake it in a hot oven until the crust is brown and the bottom sounds hollow.",
];
const BODY = PARAGRAPHS.map((text) => `<p>${text}</p>`).join("");
const TITLE = "<h1>Bread</h1>";
const LINKS = '<ul><li><a href="/a">Football scores</a></li><li><a href="/b">Mortgage rates</a></li></ul>';
const CHATTER =
  "<p>My tractor broke down again last week, and the garage wanted more for the gearbox than I paid for the whole machine.</p>";

test.each([
  [
    "landmarks",
    `<div role="banner">Daily</div><nav>${LINKS}</nav><main>${TITLE}${BODY}<aside>${CHATTER}</aside></main>${CHATTER}<footer>Privacy</footer>`,
  ],
  [
    "hidden text",
    `<style>@media print{p{display:none}} .x,#y{display: none}</style>${TITLE}<p hidden>a</p><p style="color:red;display:none">b</p>
     <span class="sr-only">c</span><div aria-hidden="true">d</div><p class=x>e</p><p id=y>f</p><div class="hidden md:block">${BODY}</div>`,
  ],
  [
    "a news site's generated names",
    `<div class="c1">${LINKS}</div><div class="c2">We use cookies. <button>Accept</button></div><main><article><header>${TITLE}
     <div class="article-byline">By Ann Lee</div></header><section>${BODY}<div class="ad-slot">Advertisement</div>
     <div class="c3"><h3><a href="/x">Champions lose the final on penalties</a></h3><p>The keeper was blamed.</p></div></section></article>
     <div class="c4"><h2>Most read</h2>${LINKS}</div></main>`,
  ],
  [
    "a blog's long comments",
    `<body class="has-sidebar nav-open"><div id="masthead">My blog</div><div class="content-sidebar-wrap"><div class="post hentry category-social">
     ${TITLE}${BODY}<div class="sharedaddy">Share this</div></div><div id="comments">${CHATTER.repeat(20)}</div><div class="widget-area">${CHATTER}</div></div>`,
  ],
  [
    "a wiki's apparatus",
    `<main><h1>Bread<span class="mw-editsection">[edit]</span></h1><div class="hatnote">For the band, see Bread (band).</div>
     <div id="toc">${LINKS}</div>${BODY}<div class="reflist">${CHATTER.repeat(9)}</div><div class="navbox">${LINKS}</div></main>`,
  ],
  [
    "a forum's posts",
    `<div class="navbar">${LINKS}</div>${TITLE}${PARAGRAPHS.map(
      (text) =>
        `<article class="comment"><dl class="postprofile"><dt>ann</dt></dl><div>${text}</div><div class="signature">Go Reds</div></article>`,
    ).join("")}`,
  ],
  [
    "a layout of tables",
    `<table><tr><td>Welcome to my site</td></tr><tr><td>${LINKS}${CHATTER}</td><td>${TITLE}${BODY}</td></tr></table><p>© 1999 Ann Lee</p>`,
  ],
  [
    "a wrapper that a dialog hides",
    `<form><div aria-hidden="true">${TITLE}${BODY}</div></form><dialog>Sign in</dialog>`,
  ],
  [
    "a sidebar longer than the article",
    `<article>${TITLE}${BODY}</article><div class="sidebar">${CHATTER.repeat(9)}</div>`,
  ],
  [
    "paragraphs that are named as widgets",
    `${TITLE}${BODY.replaceAll("<p>", '<p class="widget">')}<div class="widget">Search</div>`,
  ],
])("a page with %s is its article", async (_, html) => {
  const found = await structured(html, "html");
  expect([spoken(found), faultsOf(found)]).toEqual([["Bread", ...PARAGRAPHS].join(" | "), []]);
});

test.each([
  ["a paragraph that strays", `<div>${TITLE}${BODY.repeat(3)}</div><div>${CHATTER}</div>`, "tractor"],
  [
    "a section named after its heading",
    `${TITLE}${BODY}<section id="cookies"><h2>Cookies</h2>Add sugar.</section>`,
    "sugar",
  ],
  ["the links of an index", `<main>${TITLE}${LINKS}</main>`, "Football"],
  ["all of several articles", `<article>${BODY}</article><article>${CHATTER}</article>`, "tractor"],
])("a page keeps %s", async (_, html, word) => {
  expect(spoken(await structured(html, "html"))).toContain(word);
});

test.each([
  ["html", "<div>".repeat(101)],
  ["markdown", `${"- ".repeat(101)}a`],
  ["markdown", `${"> ".repeat(101)}a`],
])("%s nested too deep is refused", async (format, text) => {
  await expect(structured(text, format)).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
});

test("Markdown's very long paragraphs and addresses are read as short ones are", async () => {
  const sentence = "The [judge](http://a.b/c 'no no') sat. ";
  const text = `${sentence.repeat(500)}![no](data:image/png;base64,${"QUJD/+".repeat(2000)})\n\n[no]: http://no.no\n\n[^1]: No no.`;
  expect(spoken(await structured(text, "markdown"))).toBe("The judge sat. ".repeat(500).trim());
});
