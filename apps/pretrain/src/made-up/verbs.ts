/** Past, and participle where that differs. */
const IRREGULAR: Readonly<Record<string, string>> = {
  beat: "beat beaten",
  become: "became become",
  begin: "began begun",
  build: "built",
  buy: "bought",
  come: "came come",
  do: "did done",
  drive: "drove driven",
  eat: "ate eaten",
  fly: "flew flown",
  get: "got",
  give: "gave given",
  grow: "grew grown",
  have: "had",
  hear: "heard",
  hold: "held",
  keep: "kept",
  lead: "led",
  lend: "lent",
  lie: "lay lain",
  lose: "lost",
  make: "made",
  meet: "met",
  outgrow: "outgrew outgrown",
  outsell: "outsold",
  pay: "paid",
  read: "read",
  run: "ran run",
  sell: "sold",
  send: "sent",
  set: "set",
  sit: "sat",
  speak: "spoke spoken",
  spend: "spent",
  take: "took taken",
  teach: "taught",
  oversee: "oversaw overseen",
  undercut: "undercut",
  win: "won",
  write: "wrote written",
};
const DOUBLING = /^(ban|begin|enrol|get|map|run|set|ship|shop|sit|stop|travel|undercut|wed|win)$/;

/** The forms of a phrase that starts with a plain verb. */
export function verbForms(phrase: string): Record<"PLAIN" | "PRESENT" | "PAST" | "PARTICIPLE" | "GERUND", string> {
  const [verb] = phrase.split(" ");
  const stem = DOUBLING.test(verb) ? verb + verb.at(-1) : verb;
  const [past, participle = past] = IRREGULAR[verb]?.split(" ") ?? [
    `${stem.replace(/e$/, "").replace(/(?<![aeo])y$/, "i")}ed`,
  ];
  const present = verb === "have" ? "has" : `${verb.replace(/(?<![aeou])y$/, "ie").replace(/(ch|sh|s|x|o)$/, "$1e")}s`;
  const gerund = `${stem.replace(/ie$/, "y").replace(/(?<!e)e$/, "")}ing`;
  const rest = phrase.slice(verb.length);
  return {
    PLAIN: phrase,
    PRESENT: present + rest,
    PAST: past + rest,
    PARTICIPLE: participle + rest,
    GERUND: gerund + rest,
  };
}
