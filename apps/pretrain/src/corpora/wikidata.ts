import { typesIn } from "../sentence.ts";

/** The Wikidata properties that each of our relation types stands for. "~" turns a property round. */
const PROPERTIES: Readonly<Record<string, string>> = {
  works_for: "P108 P54 P241 ~P488",
  founded: "~P112",
  founded_on: "P571",
  based_in: "P159 P740",
  lives_in: "P551 P937",
  located_in: "P131 P17 P30 P706 P4552 P1376 ~P150 ~P36",
  born_in: "P19",
  born_on: "P569",
  died_in: "P20",
  died_on: "P570",
  nationality: "P27",
  studied_at: "P69",
  married_to: "P26",
  child_of: "P22 P25 ~P40",
  sibling_of: "P3373",
  subsidiary_of: "P749 ~P355",
  member_of_party: "P102",
  member_of: "P463 P118",
  governs: "~P6 ~P35",
  part_of: "P361 P179 P1441 P59 ~P527 ~P674",
  created_by: "P50 P57 P58 P84 P86 P162 P170 P175 P676 ~P800",
  produced_by: "P123 P176 P178 P264 P272 P449 P750",
  acted_in: "~P161",
  owned_by: "P127 P137",
  took_part_in: "P1344 P607 ~P710 ~P1923",
  won: "P166 P1411 ~P1346 ~P991",
  dated: "P577 P580 P582 P585 P576",
  follows: "P155 P1365 ~P156 ~P1366",
  of_country: "P495 P1001",
  near: "P206 P177 P403 P931 P276",
  kind_of: "P31 P279 P171 P105",
  in_field: "P136 P135 P101 P641 P921 P140",
  has_role: "P39 P106 P410 P413 P412",
  uses: "P400 P306 P1303 P407 P364 P1412 P37",
};

export const WIKIDATA_TYPES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(PROPERTIES).flatMap(([type, properties]) =>
    properties.split(" ").map((property) => [property.replace("~", ""), property.startsWith("~") ? `~${type}` : type]),
  ),
);

export const WIKIDATA_RELATIONS = typesIn(WIKIDATA_TYPES);
