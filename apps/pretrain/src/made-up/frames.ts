import { BUSINESS, CHIEF, JOB } from "./predicates.ts";

// Sentences around a predicate. S is its subject. A verb phrase stands as PLAIN, PRESENT, PAST, PARTICIPLE or GERUND, and
// a complement as COMPLEMENT. (a|b) is a choice.

const WHEN =
  "(In 1987|Last spring|Two years later|On Monday|After the war|Today|Since then|According to the report|Meanwhile|Eventually)";
const SAID =
  "(officials said|the report says|according to court papers|a statement said|records show|police said Tuesday)";

/** Something to say of a name that involves no other. */
export const REMARK =
  "(declined to comment|was not available on Friday|made the news again|did not answer our letter|is often mentioned|said the figures were wrong|drew little attention|has changed a great deal|never won the award|announced the plan Thursday|could not be reached|may be next)";

const STATED = [
  "S (PRESENT|PAST)",
  "S (PRESENT|PAST)",
  "S (is|was) COMPLEMENT",
  "S (is|was) COMPLEMENT",
  `${WHEN}, S (PAST|was COMPLEMENT)`,
  `S (PRESENT|PAST|is COMPLEMENT), ${SAID}`,
  "S (PAST|was COMPLEMENT) (in 2004|last year|at the time|long ago)",
  "S (still|now|also|reportedly) PRESENT",
  "S has (PARTICIPLE|been COMPLEMENT) (since 1998|at last|this year)",
  "S (managed to|went on to|continues to|was glad to) PLAIN",
  `S, COMPLEMENT, ${REMARK}`,
  `S, COMPLEMENT, ${REMARK}`,
  `S, WHO (PRESENT|PAST|is COMPLEMENT), ${REMARK}`,
  `(After|Since|Despite|While) GERUND, S ${REMARK}`,
  `(Because|Although|When) S (PAST|was COMPLEMENT), (nobody objected|few people were surprised|it did not matter|the talks went on)`,
  "(Everyone knows|It is no secret|We confirmed|Nobody denies|Few realise|The file shows) that S (PRESENT|PAST|is COMPLEMENT)",
  "S not only PAST but (did well|said so)",
  "S (PRESENT|is COMPLEMENT), (but not for much longer|and has no regrets|though it was not easy|which is not widely known)",
  `(The prize went to|We wrote to|The list ends with|Much depends on|The article is about) S, (COMPLEMENT|WHO PRESENT)`,
];

const DENIED = [
  "S (does not|doesn't|did not|didn't|will not|won't|cannot|could not) PLAIN",
  "S (is not|isn't|was not|wasn't|was never|has never been|is by no means|is certainly not) COMPLEMENT",
  "S (never PAST|has never PARTICIPLE|has not PARTICIPLE|hasn't PARTICIPLE|at no time PAST)",
  `${WHEN}, S (did not PLAIN|was not COMPLEMENT|refused to PLAIN)`,
  "S (refused|declined|failed|chose not|decided not|was unable|was not allowed) to PLAIN",
  "S (denied|denies|ruled out|avoided|decided against) (GERUND|being COMPLEMENT)",
  "(It is untrue|It is not the case|There is no evidence|Nothing suggests|It is a myth|The paper wrongly reported|Officials denied) that S (PRESENT|PAST|is COMPLEMENT)",
  "(Claims|Reports|Rumours) that S (PRESENT|PAST|is COMPLEMENT) (are false|proved wrong|were denied|have no basis)",
  `S, WHO (does not PLAIN|never PAST|is not COMPLEMENT), ${REMARK}`,
  `(Contrary to reports|Despite the rumours|In fact), S (did not PLAIN|is not COMPLEMENT), ${SAID}`,
  "S (almost|nearly) PAST",
];

const SUPPOSED = [
  "S (may|might|could|should|would) (one day |soon |perhaps ||)(PLAIN|be COMPLEMENT)",
  "S (hopes|wants|plans|intends|would like|is trying|hoped|wished|aims|was urged|was asked|threatened|pretended) to (PLAIN|be COMPLEMENT)",
  "S (is considering|is thinking about|talked about|considered|imagined|toyed with the idea of) GERUND",
  "(If|Unless|Suppose|Even if) S (PRESENT|PAST|were COMPLEMENT), (things will change|we would know|the deal is off|it would be news)",
  "(Things would be different|It would help|We would be surprised) if S (PAST|were COMPLEMENT)",
  "Had S PARTICIPLE, (all would be well|we would have heard)",
  "(Did|Does|Will|Would|Could|Why would) S PLAIN?",
  "(Is|Was) S (really |ever ||)COMPLEMENT?",
  "Has S (ever |)PARTICIPLE?",
  "(Nobody knows|It is unclear|Reporters asked|We wonder|The inquiry will decide|I cannot say) (whether|if) S (PRESENT|PAST|is COMPLEMENT)",
  "(It is doubtful|It seems unlikely|Few believe|I doubt) that S (PRESENT|PAST|is COMPLEMENT)",
];

export const FRAMES = { stated: STATED, unstated: [...DENIED, ...SUPPOSED] };

/**
 * Whole sentences, each with its relations. P, O and L are people, organisations and places, numbered to tell them apart.
 * After "?" comes a type that the sentence leaves open.
 */
export const WHOLE_SENTENCES: readonly (readonly [wording: string, ...relations: string[]])[] = [
  [`O1 (${JOB}|${CHIEF}) P1 ${REMARK}`, "P1 works_for O1"],
  [
    `(The talks went well|No one was hurt|Prices will rise), (said|according to) (O1 ${JOB} P1|O1's ${CHIEF}, P1|P1 of O1|P1, a ${JOB} for O1)`,
    "P1 works_for O1",
  ],
  [`P1, ${CHIEF} of O1 in L1, ${REMARK}`, "P1 works_for O1", "O1 based_in L1", "? lives_in"],
  [`P1 of the L1-based O1 ${REMARK}`, "P1 works_for O1", "O1 based_in L1"],
  [`P1 and P2 (both |)(teach at|are with|are employed at|joined) O1`, "P1 works_for O1", "P2 works_for O1"],
  [`P1 of O1 (and|met|debated|wrote to) P2 of O2 (on Monday|last week|again)`, "P1 works_for O1", "P2 works_for O2"],
  [
    `P1 (works at|is with|is employed at) O1(, not| rather than| and not|, a rival of|, which supplies) O2`,
    "P1 works_for O1",
  ],
  [
    `P1 (works at|is with|joined) O1, (but P2 does not|unlike P2|P2 said|according to P2|to the surprise of P2)`,
    "P1 works_for O1",
  ],
  [`P1 (told|met|phoned|was interviewed by|wrote to) P2, (a ${JOB} at|the ${CHIEF} of|who runs) O1`, "P2 works_for O1"],
  [`P1's (brother|neighbour|lawyer|friend|aunt|doctor) (works at|started|runs|is a ${JOB} at) O1`],
  [`P1's (sister|publisher|dentist|cousin|uncle) (resides in|moved to|has settled in) L1`],
  [`(A rival|A supplier|A critic|One customer) of O1 (has its head office|is headquartered) in L1`],
  [`O1 founder P1 ${REMARK}`, "P1 founded O1", "? works_for"],
  [
    `P1 and P2 (started|established|co-founded) O1 (in 1994|together|as students)`,
    "P1 founded O1",
    "P2 founded O1",
    "? works_for",
  ],
  [`(It was P1, not P2, who|P1, rather than P2,) (started|established|created) O1`, "P1 founded O1", "? works_for"],
  [`(Founded|Started|Set up) (in 1952 |)by P1, O1 ${REMARK}`, "P1 founded O1", "? works_for"],
  [`P1(, 34,|, 61,|) of L1 ${REMARK}`, "P1 lives_in L1"],
  [`P1(, 27,|, 48,|) of L1, L2, ${REMARK}`, "P1 lives_in L1", "P1 lives_in L2", "L1 located_in L2"],
  [`L1 (resident|farmer|shopkeeper|mayor) P1 ${REMARK}`, "P1 lives_in L1"],
  [`P1's (home|house|flat|farm) in L1 (was sold|burned down|is small)`, "P1 lives_in L1"],
  [
    `P1 (resides|has settled|has a home) in L1(, not in| and often visits|, far from| but holidays in) L2`,
    "P1 lives_in L1",
  ],
  [`(L1-based|L1's|The L1 ${BUSINESS}) O1 ${REMARK}`, "O1 based_in L1"],
  [`O1 (of|in) L1, L2, ${REMARK}`, "O1 based_in L1", "O1 based_in L2", "L1 located_in L2"],
  [
    `(At|From|Outside) O1's (headquarters|head office) in L1, (nobody spoke|the lights were on|staff waited)`,
    "O1 based_in L1",
  ],
  [
    `O1 (is headquartered|has its head office) in L1(, not in| and sells to| but buys from|, far from) L2`,
    "O1 based_in L1",
  ],
  [
    `(Snow fell|The meeting was held|A fire broke out|It was 90 degrees|The trial opens) in L1, L2(, on Sunday|, officials said|)`,
    "L1 located_in L2",
  ],
  [`(Floods hit|The road leads to|Troops entered) the L2 (town|city|village|province) of L1`, "L1 located_in L2"],
  [`Storms hit L1, L2, and L3, L4`, "L1 located_in L2", "L3 located_in L4"],
  [`(The tour takes in|Rain fell on|Delegates came from|Prices rose in|They compared) L1, L2(,|) (and|or) L3`],
  [`L1, L2, L3 and L4 (signed the pact|were all affected|took part)`],
  [`(The train runs|They walked|The pipeline goes|Flights resumed) from L1 to L2`],
  [`(Talks|Trade|The border|The match) between L1 and L2 (is in the news|was discussed)`],
  [
    `(Thanks go to|The story mentions|Among the donors were|Letters came from|The index lists) (P1, O1 and P2|O1, P1 and O2|P1, P2 and O1|P1 and O1|O1 and P1|O1, O2 and P1)`,
  ],
  [
    `(P1, O1 and L1|O1, L1 and P1|P1 and O1|O1 and L1|L1 and P1) (appear in the book|were in the news|have little in common|were not mentioned)`,
  ],
  [`(Neither P1 nor O1|Both P1 and O1|Both O1 and P1|Neither O1 nor L1) (replied|objected|gave an answer)`],
];
